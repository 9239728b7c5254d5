import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { simulate } from "#shared/engine/self-play.ts";
import { harmone } from "#shared/games/harmone/index.ts";
import { againstNormal, easyLength, seatShares, TARGETS } from "#test/bench/scorecard/figures.ts";
import { attack, cast, Duel, move } from "./duel.ts";

const position = (mine, theirs) => new Duel(mine, theirs).withFullDecks();
const choice = (duel, level) => harmone.bot(duel.view(duel.actors[0]), level, seeded("bots"));
function playTurn(duel, level) {
  while (duel.actors[0] === 0) duel.play(choice(duel, level));
  return duel;
}
const TWO = ["herald", "champion"];

test.each(["normal", "strong"])("%s finds a win that takes a card and two moves", (level) => {
  const duel = position(
    { hand: ["bolt"], field: { a3: "pawn" }, victories: TWO },
    { field: { a5: "pawn" } },
  );
  expect(playTurn(duel, level).outcome).toEqual({ winners: [0], reason: "victories" });
});

test.each(["normal", "strong"])("%s stops a runner that would win", (level) => {
  const duel = playTurn(
    position({ hand: ["squire"] }, { field: { c2: "pawn" }, victories: TWO }),
    level,
  );
  expect(duel.refusal(move("c2", "c1")) ?? duel.play(move("c2", "c1")).outcome).toBeOneOf([
    null,
    "pinned",
    "no_fighter",
  ]);
});

test.each(["normal", "strong"])("%s parries to save the guard of its last base", (level) => {
  const duel = position(
    { field: { a5: "knight" }, victories: TWO },
    { field: { a5: "pawn" }, hand: ["guard"] },
  );
  expect(choice(duel.play(attack("a5")), level)).toEqual(cast("guard"));
});

test("normal and strong beat random", () => {
  const options = { starters: null, set: null };
  expect(simulate(harmone, { options, levels: ["normal", "random"], seed: "a" }, 10).wins).toEqual([
    10, 0,
  ]);
  expect(simulate(harmone, { options, levels: ["random", "strong"], seed: "b" }, 4).wins).toEqual([
    0, 4,
  ]);
});

const run = { options: optionsOf(harmone), seats: 2, seed: "quick" };

test("neither seat is favoured", () => {
  for (const share of seatShares(harmone, { ...run, games: 120 })) {
    expect(Math.abs(share - 1)).toBeLessThan(0.25);
  }
});

test("strong beats normal", () => {
  expect(againstNormal(harmone, { ...run, player: "strong", games: 30 }).own).toBeGreaterThan(50);
});

test("easy bots finish", () => {
  expect(easyLength(harmone, { ...run, games: 20 })).toBeLessThan(TARGETS.easyLength[1]);
});
