// Back can restore a page from the browser's cache, with its script's variables as they were.
// That cache holds no file: address, and neither Playwright nor the headless shell turns it on.
// So this test has its own browser and server.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { launch } from "./browser.js";

const player = readFileSync(new URL("../../target/book/guide/figures/player.html", import.meta.url));

test("a page that Back restores takes up the newer game", async (context) => {
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(player));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await launch({ program: "chromium", ignoreDefaultArgs: ["--disable-back-forward-cache"] });
  context.after(() => browser.close().then(() => server.close()));
  const page = await browser.newPage();
  const address = (name) => `http://127.0.0.1:${server.address().port}/${name}#play`;

  await page.goto(address("first"));
  await page.keyboard.type("ac");
  await page.evaluate(() => addEventListener("pageshow", () => console.log("restored")));
  await page.goto(address("second"));
  await page.keyboard.type("ab");
  await Promise.all([page.waitForEvent("console"), page.evaluate(() => history.back())]);
  await page.keyboard.type("h");
  await page.goto(address("third"));
  assert.equal(await page.textContent("#moves-made"), "2");
});
