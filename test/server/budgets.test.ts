import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { GAMES } from "#shared/games/registry.ts";
import { LANGUAGES } from "#shared/protocol/languages.ts";
import { startBenchServer } from "#test/bench/platform/contenders.ts";
import { measure } from "#test/bench/platform/cost.ts";
import { gzipped, scriptSizes } from "#test/bench/platform/scripts.ts";
import { bytesAMove } from "#test/bench/platform/wire.ts";
import { rehearseUsual } from "#test/fixtures/rehearsal.ts";

// These are alarms, not goals: no shape or layer is to be bent to stay under one.

const sizes = scriptSizes([...GAMES.keys()]);

test("the home page's script is at most 35 KB, and the embed loader under 3 KB", () => {
  expect(sizes.home).toBeLessThanOrEqual(35_000);
  expect(gzipped("embed.js")).toBeLessThan(3000);
});

test.each(LANGUAGES)("the home page's script is within that in %s", (language) => {
  expect(scriptSizes([], language).home).toBeLessThanOrEqual(35_000);
});

test("a table adds at most 80 KB before its game, which leaves no room for another game's files", () => {
  expect(sizes.table).toBeLessThanOrEqual(80_000);
});

test.each([...GAMES.keys()])("%s loads at most 150 KB of script before it ends", (id) => {
  expect(sizes.games[id]).toBeLessThanOrEqual(150_000);
});

test.each([...GAMES.keys()])("the median update of %s deflates to 350 bytes at most", (id) => {
  expect(bytesAMove(GAMES.get(id)).deflated).toBeLessThanOrEqual(350);
  expect(bytesAMove(GAMES.get(id), { options: {} }).deflated).toBeLessThanOrEqual(350);
});

test("on the benchmark's server, a move under a clock writes at most 1.2 rows", async () => {
  const server = await startBenchServer();
  onTestFinished(server.stop);
  const raid = rehearseUsual(GAMES.get("raid"), { clock: { seconds: 90 } });
  const { playing, read, bytes } = await measure(server, raid);
  expect(playing).toBeGreaterThanOrEqual(raid.moves.length);
  expect(playing).toBeLessThanOrEqual(1.2 * raid.moves.length);
  // Each move wakes its table, which reads at least the last row.
  expect(read).toBeGreaterThan(raid.moves.length);
  expect(bytes).toBeGreaterThan(0);
});

test("no page brings the files of another family of games", () => {
  const manifest = JSON.parse(readFileSync("dist/client/.vite/manifest.json", "utf8"));
  const families = readdirSync("client/games").filter((name) => !name.includes("."));
  const pages = Object.keys(manifest).filter((key) => /^(shell|games\/[\w-]+)\//.test(key));
  const strays = pages.flatMap((page) => {
    const keys = new Set([page]);
    for (const key of keys) for (const next of manifest[key].imports ?? []) keys.add(next);
    const others = families.filter((family) => !page.startsWith(`games/${family}/`));
    return [...keys]
      .map((key) => manifest[key].file)
      .filter((file) => others.some((family) => file.startsWith(`assets/${family}-`)))
      .map((file) => `${page}: ${file}`);
  });
  expect(pages).toContain("shell/tutorial/tutorial-page.tsx");
  expect(strays).toEqual([]);
});
