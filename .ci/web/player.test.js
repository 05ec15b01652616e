// Drives the page that `hanoi show --html` writes. `hanoi` must be on PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch } from "./browser.js";

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), "hanoi-player-"));
const faults = [];
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(faults, []);
});

async function open(disks, options = {}, edit = (html) => html) {
  const file = join(folder, `${disks}.html`);
  execFileSync("hanoi", ["show", String(disks), "--html", file]);
  writeFileSync(file, edit(readFileSync(file, "utf8")));
  const page = await browser.newPage({ offline: true, ...options });
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => request.url().endsWith(file) || faults.push(request.url()));
  await page.goto(`file://${file}`);
  return page;
}

const texts = (page, selector) => page.locator(selector).allTextContents();
const status = (page) => page.textContent("#status");

test("a solver with no panel gets the towers, its moves and its flaw", async () => {
  const withoutPanels = (html) => html.replace(/"flaw":null,"panels":.*?(?=<\/script>)/, '"flaw":"Oops.","panels":null}');
  const page = await open(2, {}, withoutPanels);
  assert.deepEqual(await texts(page, "section:visible h2"), ["Moves the latest ones"]);
  assert.equal(await page.textContent("#flaw"), "");
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, "#latest li"), ["1: disk 1, A → B", "2: disk 2, A → C", "3: disk 1, B → C"]);
  assert.equal(await page.textContent("#flaw"), "Oops.");
});

test("one slider keeps every panel in step", async () => {
  const page = await open(4);
  await page.locator("#slider").fill("10");
  assert.equal(await status(page), "Move 10 of 15: disk 2, B → A");
  assert.equal(await page.getAttribute("#board", "aria-label"), "A: 2; B: 3; C: 4 1");
  assert.equal(await page.textContent("#call"), "hanoi(2, from=B, spare=C, to=A)");
  assert.deepEqual(await texts(page, "#tree g.under-way"), ["4: A B C", "3: B A C", "2: B C A"]);
  assert.deepEqual(await texts(page, "#tree g.current"), ["2: B C A"]);
  assert.deepEqual(await texts(page, "#frames li"), ["3 B A C", "2 B C A"]);
  assert.deepEqual(await texts(page, "#counter li"), ["1", "0", "1", "0"]);
  assert.deepEqual(await texts(page, "#choices .current b"), ["disk 2, B → A"]);
});

test("the disks are drawn on the pegs that the command names", async () => {
  const page = await open(3, { reducedMotion: "reduce" });
  const centre = async (locator) => {
    const box = await locator.boundingBox();
    return box.x + box.width / 2;
  };
  const rows = execFileSync("hanoi", ["solve", "3", "--format", "csv"], { encoding: "utf8" }).trim().split("\n");
  for (const [, disk, , to] of rows.slice(1).map((row) => row.split(","))) {
    await page.click("#forward");
    assert.equal(await page.textContent(".disk.current"), disk);
    const offset = (await centre(page.locator(".disk.current"))) - (await centre(page.locator(".peg").nth(to - 1)));
    assert.ok(Math.abs(offset) < 1);
  }
});

test("the keyboard steps, jumps, changes speed and plays to the end", async () => {
  const page = await open(3);
  for (const [key, step] of [["ArrowRight", 1], ["End", 7], ["ArrowRight", 7], ["ArrowLeft", 6], ["Home", 0]]) {
    await page.keyboard.press(key);
    assert.match(await status(page), new RegExp(`^Move ${step} of 7`));
  }
  for (const key of "+++ ") await page.keyboard.press(key);
  await page.getByText("Move 7 of 7").waitFor();
  assert.equal(await page.textContent("#play"), "Play");
});

test("pausing stops the clock", async () => {
  const page = await open(3);
  await page.clock.install();
  await page.click("#play");
  await page.click("#play");
  const paused = await status(page);
  await page.clock.runFor(10_000);
  assert.equal(await status(page), paused);
  assert.doesNotMatch(paused, /Move [07] /);
});

test("disks move unless reduced motion is asked for", async () => {
  for (const [reducedMotion, expected] of [["no-preference", 1], ["reduce", 0]]) {
    const page = await open(3, { reducedMotion });
    const moving = await page.evaluate(() => {
      document.getElementById("forward").click();
      return document.getAnimations().length;
    });
    assert.equal(moving, expected);
  }
});

test("it follows the colour scheme", async () => {
  for (const [colorScheme, isLight] of [["light", true], ["dark", false]]) {
    const page = await open(3, { colorScheme });
    const ground = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(Number(ground.match(/\d+/)[0]) > 128, isLight);
  }
});

test("it fits a phone's width and a projector's whole screen, at every size", async () => {
  for (const disks of [0, 1, 4, 10]) {
    const page = await open(disks, { viewport: { width: 360, height: 700 } });
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.setViewportSize({ width: 1920, height: 1080 });
    await page.waitForFunction(() => document.documentElement.scrollHeight === 1080);
  }
});
