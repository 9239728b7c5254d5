import { existsSync, readFileSync, rmSync } from "node:fs";
import { installPrograms } from "./install-programs.js";
import { run } from "./run.js";

const count = { passed: 0, failed: 0, skipped: 0 };

/**
 * A check that is no test counts only when it fails.
 * @param {string} command
 */
function check(command) {
  console.log(`\n> ${command}`);
  if (!run(command)) count.failed++;
}

/**
 * Runs a suite and adds up its report. One that fails with no failed test counts as one failure.
 * @template Report
 * @param {string} command
 * @param {string} path
 * @param {(report: Report) => typeof count} read
 */
function suite(command, path, read) {
  console.log(`\n> ${command}`);
  rmSync(path, { force: true });
  const succeeded = run(command, { PLAYWRIGHT_JSON_OUTPUT_NAME: path });
  const found = existsSync(path) ? read(JSON.parse(readFileSync(path, "utf8"))) : null;
  count.passed += found?.passed ?? 0;
  count.skipped += found?.skipped ?? 0;
  count.failed += Math.max(found?.failed ?? 1, succeeded ? 0 : 1);
}

const installing = installPrograms();
check("npx biome ci --error-on-warnings");
check("npx tsc -b");
check("npm run --silent build");
check("npx wrangler deploy dist/worker/index.js --dry-run");
const hasChromium = await installing;

suite(
  "npx vitest run --reporter=default --reporter=json --outputFile.json=.reports/vitest.json",
  ".reports/vitest.json",
  (/** @type {import("vitest/reporters").JsonTestResults} */ report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numPendingTests + report.numTodoTests,
  }),
);

if (hasChromium) {
  suite(
    "npx playwright test --reporter=list,json",
    ".reports/playwright.json",
    (/** @type {import("@playwright/test/reporter").JSONReport} */ { stats }) => ({
      passed: stats.expected,
      failed: stats.unexpected + stats.flaky,
      skipped: stats.skipped,
    }),
  );
} else count.failed++;

const skipped = count.skipped > 0 ? `, ${count.skipped} skipped` : "";
console.log(`\n${count.passed} passed, ${count.failed} failed${skipped}`);
process.exitCode = count.failed > 0 ? 1 : 0;
