import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/**
 * Starts a Chromium on PATH, or the one named by CHROMIUM. The other options are Playwright's.
 * The tests run much faster in the headless shell than in the whole browser.
 */
export function launch({ program = "chromium-headless-shell", ...options } = {}) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", [program], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"], ...options });
}

/** A finger on the page's screen. */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    press: (point) => touch("touchStart", point),
    move: (point) => touch("touchMove", point),
    release: () => touch("touchEnd"),
  };
}

/** Moves a finger through the points, and lifts it at the last. */
export async function swipe(page, [first, ...rest]) {
  const finger = await fingerOn(page);
  await finger.press(first);
  for (const point of rest) await finger.move(point);
  await finger.release();
}
