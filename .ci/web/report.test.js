// Checks the benchmark report that `cargo run -p hanoi-bench --example publish` has written.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "./browser.js";

test("at 375 px, neither the report nor any of its tables scrolls sideways", async (context) => {
  const browser = await launch();
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 375, height: 667 } });
  await page.goto(new URL("../../target/report.html", import.meta.url).href);
  assert.ok((await page.locator("table").count()) > 10);
  const tooWide = await page.$$eval("html, body, table, :has(> table)", (all) =>
    all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => `${one.tagName}: ${one.scrollWidth} px`),
  );
  assert.deepEqual(tooWide, []);
});
