import { findProgram } from "./programs.js";

/** The headless shell comes first: it has no browser window to draw, so it is the quickest. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/**
 * The browser named by CHROMIUM, else one on PATH. Undefined leaves the choice to Playwright.
 * @returns {string | undefined}
 */
export function findChromium() {
  return process.env.CHROMIUM || findProgram(...NAMES);
}

export const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--disable-gpu",
  "--no-first-run",
];
