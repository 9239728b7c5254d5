// A loose and quick version of test/bench/scorecard/hogwarts.ts.
import { parse } from "valibot";
import { expect, test } from "vitest";
import { optionsOf } from "#shared/engine/presets.ts";
import { hogwarts } from "#shared/games/hogwarts/year/index.ts";
import { againstNormal, easyLength, exampleBot } from "#test/bench/scorecard/figures.ts";
import { census } from "#test/bench/scorecard/hogwarts-census.ts";

const run = { options: optionsOf(hogwarts), seed: "loose" };

test("the first preset feels like a year", () => {
  const year = census(hogwarts, { ...run, seats: 4, games: 60 });
  expect(year.withMission).toBeGreaterThan(90);
  expect(year.winnersOfOne).toBeLessThan(15);
  expect(year.fightsLost).toBeGreaterThan(7);
  expect(year.fightsLost).toBeLessThan(30);
  expect(year.schoolPoints).toBeGreaterThan(20);
  expect(Math.min(...year.tried)).toBeGreaterThan(0);
});

test("a team of two holds its own against a team of three", () => {
  const options = { ...run.options, teams: "threes" };
  const { shares } = census(hogwarts, { ...run, options, seats: 5, games: 40 });
  const three = (shares[0] + shares[2] + shares[4]) / 5;
  expect(three).toBeGreaterThan(0.3);
  expect(three).toBeLessThan(0.65);
});

test("shuttling for life loses to thinking", async () => {
  const player = await exampleBot("hospital-shuttle");
  const { own, normal } = againstNormal(hogwarts, { ...run, player, seats: 2, games: 60 });
  expect(normal - own).toBeGreaterThan(15);
});

test("a strong bot beats a normal one", () => {
  const duel = againstNormal(hogwarts, { ...run, player: "strong", seats: 2, games: 60 });
  expect(duel.headToHead).toBeGreaterThan(55);
});

test.each([
  [{ mode: "adult", length: "long" }, 8, 3],
  [{}, 2, 20],
])("random bots with %j at %i seats need under five times the moves", (chosen, seats, games) => {
  const options = parse(hogwarts.options, chosen);
  expect(easyLength(hogwarts, { options, seats, games, seed: "loose" })).toBeLessThan(5);
});
