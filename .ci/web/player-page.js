// Opens the page that `hanoi show --html` writes. `hanoi` must be on PATH.
// An error in the page's script, or a request for any other file, fails the test run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { launch } from "./browser.js";

/** A phone held upright, a phone on its side, and a laptop. */
export const SCREENS = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), "hanoi-player-"));
const faults = [];
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(faults, []);
});

/** `flags` go to the command, `edit` changes the file, `hash` ends the address, and the rest set up the browser. */
export async function open(disks, { flags = [], edit = (html) => html, hash = "", ...options } = {}) {
  const file = join(folder, `${disks}.html`);
  execFileSync("hanoi", ["show", String(disks), "--html", file, ...flags]);
  writeFileSync(file, edit(readFileSync(file, "utf8")));
  const page = await browser.newPage({ offline: true, ...options });
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => request.url().includes(file) || faults.push(request.url()));
  await page.goto(`file://${file}${hash}`);
  return page;
}
