// Checks the benchmark reports that `cargo run --example publish docs/runs/*.csv` has written.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { launch } from "./browser.js";

const target = new URL("../../target/hanoi-bench/stored/", import.meta.url);

// The widest table is that of the formats, in the report of an older results file.
const HEADINGS = ["name", "pairs", "arrow", "sentence", "korean", "json", "csv", "csv numbers"];
const widest = `<table><tr>${HEADINGS.map((heading) => `<th>${heading}`).join("")}</table>`;

test("at 350 px, neither a report nor any of its tables scrolls sideways", async (context) => {
  const browser = await launch();
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 350, height: 667 } });
  const reports = readdirSync(target);
  assert.ok(reports.length > 0);
  for (const report of reports) {
    await page.goto(new URL(report, target).href);
    assert.ok((await page.locator("table").count()) > 10);
    await page.$eval("body", (body, table) => body.insertAdjacentHTML("beforeend", table), widest);
    const tooWide = await page.$$eval("html, body, table, :has(> table), th, td", (all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => `${one.tagName}: ${one.scrollWidth} px`),
    );
    assert.deepEqual(tooWide, [], report);
  }
});
