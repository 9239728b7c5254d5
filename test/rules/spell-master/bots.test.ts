import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { simulate } from "#shared/engine/self-play.ts";
import { SPELLS } from "#shared/games/spell-master/content/spells.ts";
import { spellNamed } from "#shared/games/spell-master/formula.ts";
import { spellMaster } from "#shared/games/spell-master/index.ts";
import { againstNormal, easyLength, seatShares } from "#test/bench/scorecard/figures.ts";
import { Story } from "#test/fixtures/scripted.ts";
import nearestExam, { priceOf } from "../../../examples/bots/nearest-exam.js";
import { examination, LEVIOSA } from "./lesson.ts";

test.each([
  ["random", 0.4],
  ["normal", 0.75],
  ["strong", 0.93],
])("a %s bot remembers a formula about %f of the time", (level, rate) => {
  const view = examination(["firstCycle", "adult"]).view(0);
  const chance = seeded("memory");
  const answers = range(1000).map(() => spellMaster.bot(view, level, chance));
  const remembered = answers.filter(({ formula }) => spellNamed(formula) === LEVIOSA);
  expect(remembered.length / 1000).toBeCloseTo(rate, 1);
});

test.each([
  ["random", "normal"],
  ["normal", "strong"],
])("a %s bot loses most games to a %s one", (...levels) => {
  const match = { options: { examiner: "automatic" }, levels, seed: "ladder" };
  expect(simulate(spellMaster, match, 60).wins[1]).toBeGreaterThan(36);
});

const STANDARD = { options: optionsOf(spellMaster), seed: "loose" };

test("neither of two seats runs away with the first preset", () => {
  const shares = seatShares(spellMaster, { ...STANDARD, seats: 2, games: 150 });
  expect(Math.max(...shares)).toBeLessThan(1.25);
});

test("strong beats normal on the first preset", () => {
  const run = { ...STANDARD, seats: 2, games: 40, player: "strong" };
  expect(againstNormal(spellMaster, run).headToHead).toBeGreaterThan(60);
});

test("the nearest exam every turn loses to planning, with the same answers", () => {
  expect(SPELLS.map(({ id }) => priceOf(id))).toEqual(SPELLS.map(({ years }) => years));
  const run = { ...STANDARD, seats: 2, games: 40, player: nearestExam };
  expect(againstNormal(spellMaster, run).headToHead).toBeLessThan(25);
});

test.each(spellMaster.presets)(
  "easy bots finish a $id game about as soon as normal ones",
  (preset) => {
    const options = { ...optionsOf(spellMaster, preset), examiner: "jury" };
    for (const seats of [2, 6]) {
      expect(easyLength(spellMaster, { options, seats, seed: "loose", games: 3 })).toBeLessThan(3);
    }
  },
);

test("a bot that fails its exam in round 4 draws for the rounds to come", () => {
  const game = examination(["firstCycle", "adult"], { round: 4 }).answer([]);
  expect(spellMaster.bot(game.view(0), "normal", seeded(0))).toEqual({
    type: "draw",
    tier: "intermediate",
  });
});

test("a client that only picks listed moves finishes a game before a jury, and bots follow it", () => {
  for (const seed of range(10)) {
    const chance = seeded(seed);
    const game = new Story(spellMaster, { ...(seed < 5 && STANDARD.options), examiner: "jury" }, 4);
    while (!game.outcome) {
      const seat = chance.pick(game.actors);
      const standIn = seed % 2 === 1 && chance.coin();
      const view = game.view(seat);
      game.play(
        standIn ? spellMaster.bot(view, "normal", chance) : chance.pick(game.moves(seat)),
        seat,
      );
    }
    expect(game.outcome.winners).not.toEqual([]);
  }
});
