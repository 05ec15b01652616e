// Checks the book that mdBook has built in target/book.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch } from "./browser.js";

const book = new URL("../../target/book/", import.meta.url);
const browser = await launch();
after(() => browser.close());

function assertLeadsSomewhere(link, source) {
  if (link.protocol !== "file:") return;
  assert.ok(existsSync(link), `${source} links to the missing ${link}`);
  const id = decodeURIComponent(link.hash.slice(1));
  assert.ok(!id || readFileSync(link, "utf8").includes(`id="${id}"`), `${source} links to the missing ${link}`);
}

test("every link, anchor and picture in the book exists", async () => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  const names = readdirSync(book, { recursive: true }).filter((name) => name.endsWith(".html"));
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

for (const name of ["results.html", "big-numbers.html", "more-results.html"]) {
  test(`no table in ${name} is cut off, and a phone shows each ratio`, async () => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(new URL(name, book).href);
    const cutOff = (all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.innerText);
    assert.ok((await page.locator("main .table-wrapper").count()) > 0);
    assert.deepEqual(await page.$$eval("main .table-wrapper", cutOff), []);

    const phone = await browser.newPage({ viewport: { width: 360, height: 700 } });
    await phone.goto(new URL(name, book).href);
    const rightEdges = (all) =>
      all.filter((one) => one.textContent === "ratio").map((one) => one.getBoundingClientRect().right);
    const edges = await phone.$$eval("main th", rightEdges);
    assert.ok(edges.length > 0 && Math.max(...edges) <= 360, `${edges}`);
  });
}
