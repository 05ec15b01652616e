import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Starts the Chromium on PATH, or the one named by CHROMIUM. */
export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
