import { expect, test } from "vitest";
import { range } from "#shared/engine/list.ts";
import { cracksPerPillar } from "#shared/games/aelwyn/level.ts";
import { pileOf } from "#shared/games/aelwyn/possession.ts";
import { dealt, Siege } from "./siege.ts";

const besieged = (more) => new Siege({ corrected: true, siege: true, ...more });
const standing = (game) =>
  Object.keys(game.state.white).filter((corner) => game.state.white[corner] !== "fallen");

test("each point of damage cracks the tower, even when everyone rests", () => {
  const game = besieged().tactics({}).wave(78);
  expect(game.event("cracked")).toEqual({ type: "cracked", added: 7, cracks: 7 });
  expect(game.tactics({ tank: [10, 4] }).wave(29).state.cracks).toBe(7);
});

test("walls and Berserk change what the heroes take, and not the cracks", () => {
  const game = besieged()
    .give("walls", { mage: 2 })
    .with({ spells: ["berserk"] });
  game.tactics({ mage: [10, 1] }).wave(45);
  expect([game.hero("mage").life, game.state.cracks]).toEqual([7, 3]);
});

test("the tenth crack brings down a white pillar, an unguarded one first, and the rest carry over", () => {
  const game = besieged().with({ cracks: 6 });
  game.state.white.nw = "guarded";
  expect(standing(game.tactics({}).wave(30))).toHaveLength(4);
  expect(standing(game.tactics({}).wave(30))).toEqual(["nw", "se", "sw"]);
  expect(game.event("crumbled")).toEqual({ type: "crumbled", pillar: "ne", cracks: 2 });
});

test("the last pillar falls though it is guarded, before any chest is opened", () => {
  const white = { nw: "fallen", ne: "fallen", se: "guarded", sw: "fallen" };
  const game = besieged()
    .with({ cracks: 9, white })
    .tactics({ thief: [12, 18] })
    .wave(10);
  expect([game.outcome.reason, game.event("chests")]).toEqual(["pillars_fell", undefined]);
});

test("a chest costs 10 points", () => {
  const rocks = (face) =>
    besieged()
      .tactics({ thief: [face, 18] })
      .wave(0)
      .event("chests")?.rocks.length;
  expect([4, 5, 9, 10].map(rocks)).toEqual([undefined, 1, 1, 2]);
});

test("the tower is sturdier where a traitor would play more of the heroes", () => {
  const sturdiness = range(6).map((extra) => cracksPerPillar(besieged({ seats: extra + 1 }).state));
  expect(sturdiness).toEqual([10, 15, 12, 12, 11, 11]);
});

test("without the siege, nothing cracks", () => {
  const game = new Siege({ corrected: true }).tactics({}).wave(99).tactics({}).wave(99);
  expect([game.state.cracks, standing(game).length]).toEqual([0, 4]);
});

const haunted = (place) =>
  new Siege({ seats: 6, corrected: true, traitor: "likely" }).tactics({}).wave(0, place);

test("a likely traitor: round 2 opens under Possession, and 6 deals in 10 possess a hero", () => {
  const possessed = range(10).filter((place) => haunted(place + 1).state.possessed);
  expect(possessed).toHaveLength(6);
  expect(pileOf(haunted(9).state).plaques).toBe(10);
  expect(haunted(9).tactics({}).wave(0).state.spells).toEqual([]);
});

test("with no traitor, Possession deals no plaque", () => {
  const game = new Siege({ seats: 6, traitor: "never" }).nextRoundUnder("possession");
  expect([game.event("dealt"), game.event("spared")]).toEqual([undefined, { type: "spared" }]);
});

test("the chronicle keeps the last four rounds played with plaques face down, and no others", () => {
  const game = dealt(4);
  expect(game.state.chronicle).toEqual([]);
  game.place(7, 3).do("rest");
  expect(game.view(null).chronicle[0].turns).toEqual([
    { hero: "archer", how: "placed", die: { face: 7, at: 3 } },
    { hero: "healer", how: "rested", die: null },
  ]);
  for (const hex of [14, 10, 14, 10, 14]) game.tactics({ tank: [3, hex] }).wave(0);
  expect(game.state.chronicle.map(({ round }) => round)).toEqual([3, 4, 5, 6]);
  game
    .tactics({ healer: [3, 6] })
    .wave(0)
    .do("cure", { hero: "mage" });
  expect(game.state.chronicle).toEqual([]);
});
