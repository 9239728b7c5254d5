import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, closeSync, existsSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "./chromium.js";
import { findProgram, isInstalled, PROGRAMS } from "./programs.js";
import { run } from "./run.js";

const LOG = ".reports/apt.log";
// With -n, sudo fails where it would ask for a password.
const SUDO = process.getuid?.() === 0 ? "" : "sudo -n ";
const APT = `${SUDO}env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=120`;
const UPDATE = `${APT} update`;

const hasChromium = () => findChromium() !== undefined || existsSync(chromium.executablePath());
const lacking = () => Object.entries(PROGRAMS).filter(([, program]) => !isInstalled(program));

/** @param {string[]} packages */
const install = (packages) => `${APT} install -y --no-install-recommends ${packages.join(" ")}`;

/** @param {string} command */
async function logged(command) {
  mkdirSync(".reports", { recursive: true });
  appendFileSync(LOG, `> ${command}\n`);
  const log = openSync(LOG, "a");
  await once(spawn(command, { shell: true, stdio: ["ignore", log, log] }), "exit");
  closeSync(log);
}

async function installFromApt() {
  const wanted = lacking().flatMap(([, { packages }]) => packages);
  const tidying = lacking().flatMap(([, program]) =>
    "afterwards" in program ? program.afterwards : [],
  );
  if (!hasChromium()) wanted.push("chromium-headless-shell");
  if (wanted.length === 0) return;
  console.log(`Installing ${wanted.join(", ")} in the background`);
  await logged(`${UPDATE}; ${install(wanted)}`);
  // One package that this system does not have fails them all.
  for (const [, { packages }] of lacking()) await logged(`${UPDATE}; ${install(packages)}`);
  for (const command of tidying) await logged(`${SUDO}sh -c 'PATH="$PATH:/usr/sbin"; ${command}'`);
  for (const name of ["chromium-headless-shell", "chromium"])
    if (!hasChromium()) await logged(install([name]));
  if (lacking().length > 0) console.warn(readFileSync(LOG, "utf8").slice(-2000));
}

/**
 * Installs what the tests need and the system lacks, and says whether there is a Chromium, which
 * they cannot do without. The download starts at once, and goes on while this process is blocked.
 */
export async function installPrograms() {
  if (findProgram("apt-get")) await installFromApt();
  const outcome = process.env.NEVER_SKIP ? "fail" : "be skipped";
  for (const [name] of lacking())
    console.warn(`${name} could not be installed, so its tests will ${outcome}.`);
  if (hasChromium() || (run("npx playwright install chromium") && hasChromium())) return true;
  console.error("No browser could be installed. Install Chromium, or name one in CHROMIUM.");
  return false;
}
