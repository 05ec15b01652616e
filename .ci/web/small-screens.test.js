// The player in windows that are too small for all of it, alone and inside the book.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./player-page.js";

const WINDOWS = [[320, 480], [360, 560], [568, 320], [667, 375], [800, 600], [1024, 500], [1280, 560], [1280, 640]];

/** The share of an element that no scrolling box or window edge hides. */
const shareInView = (part) =>
  part.evaluate(
    (one) => new Promise((resolve) => new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio)).observe(one)),
  );

/** Each panel can be scrolled to, from its heading to its last line, while the towers stay in view. */
async function assertPanelsCanBeReached(player) {
  const ends = await player.locator("#panels section > :is(:first-child, :last-child)").filter({ visible: true }).all();
  assert.equal(ends.length, 8);
  for (const end of ends) {
    await end.evaluate((one) => one.scrollIntoView({ block: "nearest" }));
    assert.ok((await shareInView(end)) > 0.5, `${await end.textContent()} cannot be reached`);
    assert.ok((await shareInView(player.locator("#board"))) > 0.95, "the towers are out of view");
  }
}

/** With the most disks, no message lies over the board or its letters, and none is cut off. */
async function assertMessageIsClear(player) {
  await player.locator("#disk-count").selectOption("7");
  for (const key of "racac") {
    await player.locator("#hint").press(key);
    const [board, message] = [await player.locator("#game-board").boundingBox(), await player.locator("#message").boundingBox()];
    const lettersHeight = await player.locator("#game-board").evaluate((one) => parseFloat(getComputedStyle(one).marginBottom));
    const isBelow = message.y >= board.y + board.height + lettersHeight - 1;
    assert.ok(isBelow || message.x >= board.x + board.width, "the message lies over the board");
    assert.ok(await player.locator("#message").evaluate((one) => one.scrollHeight <= one.clientHeight), "the message spills");
    for (const part of ["#message", "#game-board"]) {
      assert.ok((await shareInView(player.locator(part))) > 0.99, `${part} is cut off`);
    }
  }
}

async function openInBook(name, viewport) {
  const page = await open(0, { viewport });
  page.removeAllListeners("request");
  await page.goto(new URL(`../../target/book/${name}`, import.meta.url).href);
  await page.$eval("main iframe", (frame) => frame.scrollIntoView());
  return page.frameLocator("main iframe");
}

for (const [width, height] of [[1024, 600], [1100, 620], [1280, 540], [1366, 650], [1440, 749], [1440, 750]]) {
  test(`on a laptop of ${width}x${height}, the first page shows all four solvers whole, at every move`, async () => {
    const player = await openInBook("index.html", { width, height });
    for (let move = 1; move <= 15; move++) {
      await player.locator("#slider").fill(String(move));
      for (const id of ["#towers", "#recursive", "#stack", "#bits", "#greedy"]) {
        const scrolls = await player.locator(id).evaluate((one) => one.scrollHeight > one.clientHeight);
        assert.ok(!scrolls && (await shareInView(player.locator(id))) > 0.99, `${id} is cut off at move ${move}`);
      }
    }
  });
}

for (const [width, height] of WINDOWS) {
  const viewport = { width, height };

  test(`at ${width}x${height}, ten disks can be told apart, and every panel reached`, async () => {
    const page = await open(10, { viewport });
    await page.click("#forward");
    const [font, thickness] = await page.$eval("#board .disk", (disk) => [
      parseFloat(getComputedStyle(disk).fontSize),
      disk.getBoundingClientRect().height,
    ]);
    assert.ok(font >= 11 && thickness >= font, `a ${font} px number on a ${thickness} px disk`);
    await assertPanelsCanBeReached(page);
  });

  test(`at ${width}x${height}, every panel of the book's player can be reached`, async () => {
    const player = await openInBook("index.html", viewport);
    await player.locator("#forward").click();
    await assertPanelsCanBeReached(player);
  });

  test(`at ${width}x${height}, the puzzle's message is clear of the board, alone and in the book`, async () => {
    await assertMessageIsClear(await open(0, { viewport, hash: "#play" }));
    await assertMessageIsClear(await openInBook("guide/puzzle.html", viewport));
  });
}

test("on a phone, greedy's chosen row stays in view at every move", async () => {
  const player = await openInBook("index.html", { width: 360, height: 640 });
  await player.locator("#slider").fill("1");
  assert.equal(await player.locator("#panels").evaluate((one) => one.scrollTop), 0);
  await player.locator("#greedy").evaluate((one) => one.scrollIntoView({ block: "nearest" }));
  for (let move = 2; move <= 15; move++) {
    await player.locator("#slider").fill(String(move));
    assert.ok((await shareInView(player.locator("#choices .current"))) > 0.95, `it is hidden at move ${move}`);
  }
});
