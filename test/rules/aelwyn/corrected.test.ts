import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { damageFelt, expectedDamage } from "#shared/games/aelwyn/attack.ts";
import { DIFFICULTIES } from "#shared/games/aelwyn/content/levels.ts";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import { boardOf } from "#shared/games/aelwyn/level.ts";
import { Siege } from "./siege.ts";

const corrected = true;

test("the `printed` preset has the corrected rulings, and no house rule", () => {
  expect(aelwyn.presets.find(({ id }) => id === "printed").options).toEqual({ corrected });
});

test("everyone may rest in the same round, and the wave still comes", () => {
  const game = new Siege({ corrected }).give("life", { monk: 4 }).tactics({}).wave(99);
  expect([game.state.round, game.hero("monk").life]).toEqual([2, 5]);
});

const holding = (options) =>
  new Siege(options)
    .tactics({ archer: [12, 0] })
    .wave(0)
    .do("hold");

test("the Archer may hold its shot round after round", () => {
  const game = holding({ corrected });
  for (const _ of [2, 3]) game.do("stay").tactics({}).wave(0).do("hold");
  game.do("stay").tactics({}).wave(50).do("shoot");
  expect(game.event("attacked").attack).toBe(24);
});

test("with the default options, a held shot is fired unasked in the next round", () => {
  expect(
    holding({})
      .do("stay")
      .tactics({ tank: [3, 1] })
      .wave(0)
      .event("attacked").attack,
  ).toBe(27);
});

test("a bot does not hold for ever an Archer who is left alone", () => {
  const game = holding({ corrected, party: ["archer"] })
    .do("stay")
    .wave(0);
  expect(aelwyn.bot(game.view(0), "normal", seeded("bot"))).toEqual({ type: "shoot" });
});

test.each(DIFFICULTIES)("the %s board has several Chest hexagons, and one by default", (level) => {
  const chests = (options) =>
    boardOf(new Siege({ level, ...options }).state).hexagons.filter(
      ({ discipline }) => discipline === "chest",
    );
  expect(chests({ corrected }).length).toBeGreaterThan(1);
  expect(chests({}).map(({ id }) => id)).toEqual([18]);
});

test("the dice on every Chest hexagon add up", () => {
  const game = new Siege({ corrected }).tactics({ tank: [4, 11], archer: [3, 16], thief: [4, 18] });
  expect(game.wave(0).event("chests").points).toBe(15);
});

/** The Tank stands on Heal, beside a fallen Monk and a Mage who holds a plaque. Nobody plays the Healer. */
function withoutHealer(options) {
  const game = new Siege({ ...options, party: ["tank", "mage", "monk"] });
  game
    .give("life", { tank: 5, monk: 0 })
    .give("plaque", { mage: true })
    .with({ waiting: ["tank", "mage"] });
  return game.tactics({ tank: [8, 5] }).wave(0);
}

test("without the Healer's die, a die on Heal heals its own hero, and revives and cures nobody", () => {
  const game = withoutHealer({ corrected });
  expect([game.state.round, game.all("life")]).toEqual([2, { tank: 9, mage: 9, monk: 0 }]);
});

test("with the default options, it stands in for an absent Healer's", () => {
  const game = withoutHealer({});
  expect(game.refusal({ type: "heal", shares: { monk: 3 } })).toBeUndefined();
  expect(game.refusal({ type: "cure", hero: "mage" })).toBeUndefined();
});

test("the damage forecast counts Berserk", () => {
  const game = new Siege().tactics({ mage: [10, 1] });
  const raging = { ...game.state, spells: ["berserk"] };
  expect([expectedDamage(game.state), expectedDamage(raging)]).toEqual([3.6, 7.2]);
  expect(damageFelt({ ...raging, wave: 45 })).toBe(6);
  expect(
    game
      .with({ spells: ["berserk"] })
      .wave(45)
      .hero("mage").life,
  ).toBe(9 - 6);
});
