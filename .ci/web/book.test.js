// Checks the book that mdBook has built in target/book.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { launch, swipe } from "./browser.js";

const book = new URL("../../target/book/", import.meta.url);
const browser = await launch();
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => browser.close());

const names = readdirSync(book, { recursive: true }).filter((name) => name.endsWith(".html"));
const source = (name) => readFileSync(new URL(name, book), "utf8");
const chapters = names.filter((name) => name !== "404.html" && source(name).includes("mdbook-content"));

async function open(name, width = 1280, height = 800, options = {}) {
  const page = await browser.newPage({ viewport: { width, height }, ...options });
  await page.goto(new URL(name, book).href);
  // A test types sooner than any reader, so it waits until each player has named its keys.
  await page.waitForFunction("playerKeys.size === players.length");
  return page;
}

function assertLeadsSomewhere(link, source) {
  if (link.protocol !== "file:") return;
  assert.ok(existsSync(link), `${source} links to the missing ${link}`);
  const id = decodeURIComponent(link.hash.slice(1));
  // In the player, the part after # names a mode.
  const isThere = (attribute) => readFileSync(link, "utf8").includes(`${attribute}="${id}"`);
  assert.ok(!id || isThere("id") || isThere("data-mode"), `${source} links to the missing ${link}`);
}

test("every link, anchor and picture in the book exists", async () => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  assert.ok(names.includes("guide/recursion.html"));
  let checked = 0;
  for (const name of names.filter((name) => name !== "404.html")) {
    await page.goto(new URL(name, book).href);
    const links = await page.$$eval("main :is(a[href], img, iframe)", (all) => all.map((one) => one.href ?? one.src));
    for (const link of links) assertLeadsSomewhere(new URL(link), name);
    checked += links.length;
  }
  assert.ok(checked > 50);
});

test("every link in the README exists", () => {
  const readme = new URL("../../README.md", import.meta.url);
  const links = [...readFileSync(readme, "utf8").matchAll(/\]\(([^)#]+)/g)];
  assert.ok(links.length > 0);
  for (const [, link] of links) assertLeadsSomewhere(new URL(link, readme), "README.md");
});

test("the player runs inside the book", async () => {
  const page = await browser.newPage();
  await page.goto(new URL("index.html", book).href);
  const player = page.frameLocator("main iframe");
  await player.locator("#forward").click();
  assert.equal(await player.locator("#status").textContent(), "Move 1 of 15: disk 1, A → B");
});

for (const [width, height] of [[360, 640], [844, 390], [1280, 800]]) {
  test(`at ${width}x${height}, each player shows its towers, its words and its buttons together`, async () => {
    const withPlayers = chapters.filter((name) => source(name).includes("<iframe"));
    assert.ok(withPlayers.length > 0);
    for (const name of withPlayers) {
      const page = await open(name, width, height);
      for (const frame of await page.locator("main iframe").all()) {
        await frame.evaluate((one) => one.scrollIntoView());
        const menu = await page.locator(".menu-bar").boundingBox();
        const player = frame.contentFrame();
        const parts = await player.locator("#status, #message, #board, #game-board, footer").filter({ visible: true }).all();
        assert.equal(parts.length, 3);
        for (const part of parts) {
          const box = await part.boundingBox();
          assert.ok(box.y >= menu.height && box.y + box.height <= height, `${name}: ${part} is out of view`);
        }
      }
      await page.close();
    }
  });
}

test("on a phone, the slider is long enough to aim with", async () => {
  const page = await open("index.html", 360, 640);
  const { width } = await page.frameLocator("main iframe").locator("#slider").boundingBox();
  assert.ok(width >= 200, `it is ${width} px wide`);
});

test("the arrow keys step a player that is in view, and otherwise turn the page", async () => {
  const page = await open("index.html");
  await page.locator("main iframe").scrollIntoViewIfNeeded();
  for (const [key, step] of [["ArrowRight", 1], ["ArrowRight", 2], ["ArrowLeft", 1]]) {
    await page.keyboard.press(key);
    await page.frameLocator("main iframe").getByText(`Move ${step} of`).waitFor();
  }
  await page.$eval("main iframe", (frame) => (frame.style.marginTop = "200vh"));
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press("ArrowRight");
  await page.waitForURL((url) => !url.pathname.endsWith("index.html"));
});

test("an arrow key turns the page when the player is barely in view, even after a click on it", async () => {
  for (const isClicked of [false, true]) {
    const page = await open("guide/puzzle.html");
    if (isClicked) await page.frameLocator("main iframe").locator("#hint").click();
    await page.$eval("main iframe", (frame) => scrollBy(0, frame.getBoundingClientRect().bottom - 120));
    await page.waitForFunction(() => !document.activeElement.matches("iframe"));
    await page.keyboard.press("ArrowRight");
    await page.waitForURL((url) => !url.pathname.endsWith("puzzle.html"));
  }
});

test("beside a puzzle, Escape closes the book's pop-ups and puts a disk back", async () => {
  const page = await open("guide/puzzle.html");
  for (const [show, popUp] of [
    [() => page.keyboard.press("?"), "#mdbook-help-popup"],
    [() => page.click("#mdbook-theme-toggle"), "#mdbook-theme-list"],
    [() => page.click("#mdbook-search-toggle"), "#mdbook-searchbar"],
  ]) {
    await show();
    await page.locator(popUp).waitFor();
    await page.keyboard.press("Escape");
    await page.locator(popUp).waitFor({ state: "hidden" });
  }
  await page.click("main h1");
  for (const key of ["a", "Escape"]) await page.keyboard.press(key);
  await page.frameLocator("main iframe").getByText("Disk 1 is back on peg A.").waitFor();
});

/** A page glides on after the finger has left, and scrolls a little in every frame that it draws. */
async function untilScrollingStops() {
  let stillFrames = 0;
  addEventListener("scroll", () => (stillFrames = 0), { capture: true });
  while (stillFrames++ < 10) await new Promise(requestAnimationFrame);
}

test("a swipe up from the slider or near it scrolls the page, and a tap or a slide changes the move", async () => {
  const page = await open("index.html", 360, 640, { hasTouch: true, isMobile: true });
  const player = page.frameLocator("main iframe");
  /** The points lie at shares of the slider's width, and so many pixels below its middle. */
  async function moveAfter(...points) {
    await page.$eval("main iframe", (frame) => frame.scrollIntoView());
    const { x, y, width, height } = await player.locator("#slider").boundingBox();
    const before = await page.evaluate(() => scrollY);
    await swipe(page, points.map(([across, down]) => ({ x: x + across * width, y: y + height / 2 + down })));
    // Above the slider lie the panels, which scroll before the page does.
    if (points[0][1] > -22 && points.at(-1)[1] < -50) await page.waitForFunction((top) => scrollY > top, before);
    await Promise.all(page.frames().map((frame) => frame.evaluate(untilScrollingStops)));
    const move = await player.locator("#slider").inputValue();
    assert.match(await player.locator("#status").textContent(), new RegExp(`^Move ${move} of`));
    return Number(move);
  }
  for (const down of [-26, -18, 0, 18]) {
    assert.equal(await moveAfter([0.7, down], [0.7, down - 20], [0.71, down - 60], [0.71, down - 90]), 0);
  }
  assert.equal(await moveAfter([0.99, 0]), 15);
  assert.equal(await moveAfter([0.98, 0], [0.8, 0], [0.6, 2], [0.53, 2]), 8);
});

test("in a window of 350 px, every label of every figure and chart is at least 9 px", async () => {
  const page = await open("index.html", 350, 640);
  const figure = await browser.newPage();
  const tooSmall = [];
  let checked = 0;
  for (const name of chapters.filter((name) => source(name).includes("<img"))) {
    await page.goto(new URL(name, book).href);
    await page.$$eval("details", (all) => all.forEach((one) => (one.open = true)));
    for (const [address, width] of await page.$$eval("main img", (all) => all.map((one) => [one.src, one.width]))) {
      await figure.goto(address);
      const shares = await figure.$$eval("text", (all) =>
        all.map((text) => parseFloat(getComputedStyle(text).fontSize) / text.ownerSVGElement.viewBox.baseVal.width),
      );
      const smallest = Math.min(...shares) * width;
      if (smallest < 9) tooSmall.push(`${address}: ${smallest} px`);
      checked += shares.length;
    }
  }
  assert.ok(checked > 100);
  assert.deepEqual(tooSmall, []);
});

test("an arrow key leads from the book to the pegs of a puzzle", async () => {
  const page = await open("index.html");
  await page.$eval("main iframe", (frame) => (frame.src += "#play"));
  const player = page.frameLocator("main iframe");
  await player.locator("#game").scrollIntoViewIfNeeded();
  await page.keyboard.press("ArrowRight");
  await player.locator("#peg-buttons :focus").waitFor();
  await page.keyboard.type("ac");
  await player.getByText("You moved disk 1 from peg A to peg C.").waitFor();
});

test("the keys that a player lists act before it is clicked", async () => {
  const puzzle = await open("guide/puzzle.html");
  for (const [keys, words] of [["a3", "You moved disk 1"], ["h", "Hint:"], ["u", "Undone:"], ["r", "3 disks on peg A"]]) {
    await puzzle.keyboard.type(keys);
    await puzzle.frameLocator("main iframe").getByText(words).waitFor();
  }
  const index = await open("index.html");
  await index.$eval("main iframe", (frame) => frame.scrollIntoView());
  for (const [key, words] of [["End", "Move 15 of"], ["Home", "Move 0 of"], ["Space", "Pause"]]) {
    await index.keyboard.press(key);
    await index.frameLocator("main iframe").getByText(words).waitFor();
  }
});

test("a game in the book outlasts a visit to another page", async () => {
  const page = await open("guide/puzzle.html");
  await page.keyboard.type("ac");
  await page.frameLocator("main iframe").getByText("You moved disk 1").waitFor();
  await page.goto(new URL("guide/recursion.html", book).href);
  await page.goBack();
  await page.reload();
  assert.equal(await page.frameLocator("main iframe").locator("#moves-made").textContent(), "1");
});

test("a reload of the first page shows the game again, and other pages keep their own mode", async () => {
  const page = await open("index.html");
  const player = page.frameLocator("main iframe");
  await player.locator("#play-button").click();
  await page.keyboard.type("ac");
  await page.reload();
  await player.getByText("Your game with 3 disks is as you left it.").waitFor();

  await page.goto(new URL("guide/recursion.html", book).href);
  await page.waitForFunction("playerKeys.size === players.length");
  assert.ok(await player.locator("#tree").isVisible());
});

test("the player follows the book's theme, also after a reload", async () => {
  const page = await open("index.html");
  const waitForPaper = (colour) =>
    page.frames()[1].waitForFunction((wanted) => getComputedStyle(document.body).backgroundColor === wanted, colour);
  const [light, dark] = ["rgb(243, 244, 247)", "rgb(18, 21, 28)"];
  for (const [theme, colour] of [["navy", dark], ["rust", light], ["coal", dark], ["light", light], ["ayu", dark]]) {
    await page.locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
    await waitForPaper(colour);
  }
  await page.reload();
  const paper = page.frameLocator("main iframe").locator("html[style*=dark] body");
  assert.equal(await paper.evaluate((body) => getComputedStyle(body).backgroundColor), dark);
});

test("a search for a Korean word leads to the Korean page", async () => {
  const page = await open("guide/bits.html");
  await page.click("#mdbook-search-toggle");
  await page.fill("#mdbook-searchbar", "stack");
  assert.equal(await page.isVisible("#search-note"), false);
  await page.fill("#mdbook-searchbar", "재귀");
  await page.click("#search-note a");
  assert.equal(page.url(), new URL("ko.html", book).href);
});

test("only the Korean page declares that it is Korean", async () => {
  for (const [name, language] of [["ko.html", "ko"], ["index.html", "en"]]) {
    assert.equal(await (await open(name)).getAttribute("html", "lang"), language);
  }
});

test("on a phone, a session's button copies only its command, and a listing's copies it whole", async () => {
  const page = await open("guide/counting.html", 350, 640, { hasTouch: true, permissions: ["clipboard-read"] });
  async function copy(listing) {
    await listing.locator(".clip-button").tap();
    return page.evaluate(() => navigator.clipboard.readText());
  }
  const session = page.locator("pre", { hasText: "--method doubling" });
  assert.equal(await copy(session), "hanoi count 100 --backend ibig --method doubling");
  assert.equal((await copy(page.locator("pre", { hasText: "M(n/2)" }))).trim(), "M(n) = 3 × M(n/2) + n");
});

const LISTINGS_AND_TABLES = "pre, pre > code, .table-wrapper";

/** The opening words of each of these parts that is wider than its box, with every fold open. */
function cutOffParts(page, parts) {
  return page.$$eval(`main :is(${parts})`, async (all) => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    await document.fonts.ready;
    return all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.innerText.slice(0, 60));
  });
}

const addToPage = (page, html) => page.$eval("main", (main, added) => main.insertAdjacentHTML("afterbegin", added), html);

for (const [width, what, parts] of [
  [1280, "listing or table", LISTINGS_AND_TABLES],
  [350, "command or table", "code.language-sh, .table-wrapper, th, td"],
]) {
  test(`no ${what} on any page is cut off at ${width} px`, async () => {
    assert.ok(chapters.length > 15);
    const page = await open("index.html", width);
    const cutOff = [];
    for (const name of chapters) {
      await page.goto(new URL(name, book).href);
      cutOff.push(...(await cutOffParts(page, parts)).map((text) => `${name}: ${text}`));
    }
    assert.deepEqual(cutOff, []);
  });
}

test("a line of any length fits a listing or a table", async () => {
  const page = await open("index.html");
  const code = `<code>${"x".repeat(300)}</code>`;
  await addToPage(page, `<details><pre>${code}</pre></details><div class="table-wrapper"><table><tr><td>${code}</table></div>`);
  assert.deepEqual(await cutOffParts(page, LISTINGS_AND_TABLES), []);
});

test("at 350 px, the command of each terminal session is whole", async () => {
  const page = await open("command.html", 350);
  const rightEdges = await page.$$eval("code .bash", (all) => all.map((one) => one.getBoundingClientRect().right));
  assert.ok(rightEdges.length > 0 && Math.max(...rightEdges) <= 350, `${rightEdges}`);
});

test("at 350 px, a listing that scrolls has a mark on its edge, until its end is in view", async () => {
  const page = await open("index.html", 350);
  await addToPage(page, `<pre><code class="hljs" id="wide">${"x".repeat(300)}</code></pre>`);
  const { x, y, width } = await page.locator("#wide").boundingBox();
  const lookAtEdge = () => page.screenshot({ clip: { x: x + width - 4, y: y + 1, width: 3, height: 3 } });
  const atStart = await lookAtEdge();
  await page.$eval("#wide", (listing) => (listing.scrollLeft = listing.scrollWidth));
  assert.notDeepEqual(await lookAtEdge(), atStart);
});

test("the lab prints on A4 in black, with no sidebar and no command cut off", async () => {
  const page = await open("guide/lab.html", 1280, 800, { colorScheme: "dark" });
  assert.ok(await page.isVisible("#mdbook-sidebar"));
  const a4WithinMargins = { width: 680, height: 1009 };
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize(a4WithinMargins);

  assert.equal(await page.locator("nav:visible, #mdbook-menu-bar:visible").count(), 0);
  assert.deepEqual(await cutOffParts(page, LISTINGS_AND_TABLES), []);
  const { x, width } = await page.locator("main").boundingBox();
  assert.ok(x <= 20 && x + width <= a4WithinMargins.width, `the text runs from ${x} to ${x + width} px`);
  const colours = await page.$$eval("main *", (all) => all.map((one) => getComputedStyle(one).color));
  assert.deepEqual(new Set(colours), new Set(["rgb(0, 0, 0)"]));
});

/** The contrast of two `rgb(...)` colours, as the Web Content Accessibility Guidelines define it. */
function contrast(colours) {
  const linear = (channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  const luminances = colours.map((colour) => {
    const [red, green, blue] = colour.match(/[\d.]+/g).map((channel) => linear(channel / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  });
  return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
}

/** The colour of a link's text, and of the nearest background behind it. */
function coloursOf(link) {
  let behind = link;
  while (getComputedStyle(behind).backgroundColor === "rgba(0, 0, 0, 0)") behind = behind.parentElement;
  return [getComputedStyle(link).color, getComputedStyle(behind).backgroundColor];
}

test("a link has a contrast of 4.5:1 wherever it stands, in every theme", async () => {
  const page = await open("index.html");
  const link = (place) => `<a href="ko.html">in ${place}</a>`;
  const table = `<table><thead><tr><th>${link("a head")}<tbody><tr><tr><td>${link("a shaded row")}</table>`;
  const quote = `<blockquote>${link("a quote")}</blockquote>`;
  await addToPage(page, `<div id="links">${link("prose")}${link('<code class="hljs">code</code>')}${quote}${table}</div>`);
  for (const theme of ["light", "rust", "coal", "navy", "ayu"]) {
    await page.locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
    for (const one of await page.locator("#links :is(a, code), #mdbook-sidebar a.active").all()) {
      const colours = await one.evaluate(coloursOf);
      assert.ok(contrast(colours) >= 4.5, `${theme}, ${await one.textContent()}: ${colours.join(" on ")}`);
    }
  }
});

test("no flag's two hyphens are turned into a dash", () => {
  assert.deepEqual(chapters.filter((name) => /\s–[a-z]/.test(source(name))), []);
});
