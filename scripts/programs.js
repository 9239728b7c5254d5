// The programs that the tests need from the system. Plain JavaScript, as `npm test` runs it first.
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string} path */
function isRunnable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * The first of these programs that is installed.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isRunnable);
}

/**
 * What some tests need besides Chromium: the commands, and Debian's packages that bring them.
 * @satisfies {Record<string, { commands: string[], packages: string[], afterwards?: string }>}
 */
export const PROGRAMS = {
  WebKit: { commands: ["WebKitWebDriver", "Xvfb"], packages: ["webkit2gtk-driver", "xvfb"] },
  Firefox: { commands: ["firefox-esr"], packages: ["firefox-esr"] },
  OpenSSL: { commands: ["openssl"], packages: ["openssl"] },
  // The tests start their own. The package would leave one running, now and at each boot.
  nginx: {
    commands: ["nginx"],
    packages: ["nginx"],
    afterwards: "invoke-rc.d nginx stop; update-rc.d nginx disable",
  },
};

/** @param {{ commands: string[] }} program */
export const isInstalled = ({ commands }) => commands.every((command) => findProgram(command));

/**
 * Why the tests that need a program are skipped, or null if they can run. Where NEVER_SKIP is set,
 * as in CI, a missing program is an error.
 * @param {keyof typeof PROGRAMS} name
 * @returns {string | null}
 */
export function reasonToSkip(name) {
  if (isInstalled(PROGRAMS[name])) return null;
  const reason = `${name} is not installed (on Debian: ${PROGRAMS[name].packages.join(", ")})`;
  if (process.env.NEVER_SKIP) throw new Error(reason);
  return reason;
}
