import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const WHOLE_BROWSERS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

/** `undefined` leaves it to Playwright, which uses its own download or says how to get one. */
function firstOf(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? candidates.find((path) => existsSync(path));
}

/** The headless shell draws pages as the whole browser does, and is quicker since it builds no window around each. */
export function findChromium(): string | undefined {
  return firstOf(["chromium-headless-shell", ...WHOLE_BROWSERS]);
}

/** For what the headless shell lacks, such as notifications. */
export function findWholeChromium(): string | undefined {
  return firstOf(WHOLE_BROWSERS);
}
