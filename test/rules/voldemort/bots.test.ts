import { expect, test } from "vitest";
import { optionsOf } from "#shared/engine/presets.ts";
import { simulate } from "#shared/engine/self-play.ts";
import { voldemort } from "#shared/games/hogwarts/voldemort/index.ts";

const [STANDARD, ONE_HERO] = voldemort.presets.map((preset) => optionsOf(voldemort, preset));
const DEFAULTS = optionsOf(voldemort, { options: {} });

const run = (levels, games, options = STANDARD) =>
  simulate(voldemort, { options, levels, seed: "bots" }, games);

test.each([
  ["three heroes", 4, STANDARD],
  ["three heroes, on the default options", 4, DEFAULTS],
  ["two heroes", 3, ONE_HERO],
  ["one hero", 2, ONE_HERO],
])("with %s, each side wins 30 to 70 games in 100", (_heroes, seats, options) => {
  const { finished, wins } = run(Array(seats).fill("normal"), 100, options);
  expect(finished).toBe(100);
  expect(wins[0] + wins[1]).toBe(100);
  expect(Math.min(wins[0], wins[1])).toBeGreaterThanOrEqual(30);
});

const TABLES = [{ id: "the defaults", options: {} }, ...voldemort.presets].flatMap((preset) =>
  [2, 3].map((seats) => ({ ...preset, seats })),
);

test.each(TABLES)("bots of every level finish at $seats seats, under $id", (table) => {
  for (const level of ["random", "normal", "strong"]) {
    const levels = Array(table.seats).fill(level);
    expect(run(levels, 4, optionsOf(voldemort, table)).finished).toBe(4);
  }
});

test("a normal bot beats a random one from either side", () => {
  expect(run(["normal", "random"], 20).wins[0]).toBeGreaterThanOrEqual(18);
  expect(run(["random", "normal"], 20).wins[1]).toBeGreaterThanOrEqual(18);
});

test("a strong bot wins 55 games in 100 against a normal one, taking each side in turn", () => {
  const won = run(["strong", "normal"], 100).wins[0] + run(["normal", "strong"], 100).wins[1];
  expect(won).toBeGreaterThanOrEqual(110);
});
