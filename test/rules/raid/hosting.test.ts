import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { check } from "#shared/engine/check.ts";
import { copy } from "#shared/engine/json.ts";
import { quietStep } from "#shared/engine/step.ts";
import { CARD_IDS } from "#shared/games/raid/content/cards.ts";
import { endingAfter } from "#shared/games/raid/corrections.ts";
import { raid } from "#shared/games/raid/index.ts";
import { positionOf } from "#shared/games/raid/view.ts";
import { Fight } from "./fight.ts";

const light = () => new Fight({ mode: "light", level: 2 });

test("light mode starts at once, takes typed damage, and may go straight to the Boss", () => {
  const fight = light().play({ type: "hit", damage: 470 }).stack("bossDeck", "3d");
  expect(fight.state.boss).toMatchObject({ hp: 2200, damage: 470 });
  expect(fight.play({ type: "draw" }).events().at(-1)).toEqual({
    type: "bossAttacked",
    id: "3d",
    pair: 2,
    attack: 1,
    again: false,
    damage: 80,
  });
});

test("in light mode the last card's knock-out is called before the turn ends, then cheers", () => {
  const fight = light().stack("bossDeck", "1e").play({ type: "draw" });
  expect(fight.refusal({ type: "draw" })).toBe("not_now");
  fight.play({ type: "knockOut", pair: 0, slot: 0 }).play({ type: "endTurn" }).cheer("boost");
  expect(fight.state.phase).toMatchObject({ name: "attack", pair: 1 });
  expect(fight.play({ type: "hit", damage: 100 }).dealt).toBe(150);
});

test("free coins stay on the table until the next move", () => {
  const fight = light().flip(true, false).play({ type: "coin" }).play({ type: "coin" });
  expect(fight.view().flips).toEqual([true, false]);
  expect(fight.play({ type: "hit", damage: 30 }).view().flips).toEqual([]);
});

test("the moves of one mode are refused in the other", () => {
  expect(light().refusal({ type: "attack", attack: 0 })).toBe("not_now");
  for (const move of [{ type: "hit", damage: 900 }, { type: "draw" }, { type: "coin" }]) {
    expect(new Fight().pick().refusal(move)).toBe("not_now");
  }
});

test("only a hosted table has a referee", () => {
  const allowed = (hosted) => raid.referee.allowed(new Fight({ hosted }).state.options);
  expect([allowed(true), allowed(false)]).toEqual([true, false]);
});

test("correcting damage past a Pokémon's HP knocks it out, and correcting it back mends the count", () => {
  const fight = new Fight().pick();
  fight.correct({ type: "damage", pair: 2, slot: 0, value: 500 });
  expect([fight.pokemon(2).status, fight.state.knockOuts]).toEqual(["down", 1]);
  expect(fight.correct({ type: "knockOuts", value: 0 })).toBe("markers_in_play");
  fight.correct({ type: "damage", pair: 2, slot: 0, value: 40 });
  expect(fight.pokemon(2)).toMatchObject({ status: "fit", damage: 40 });
  expect(fight.state.knockOuts).toBe(0);
});

test("a correction of the level changes the Boss's HP, and may end the raid", () => {
  const fight = new Fight().pick();
  fight.correct({ type: "bossDamage", value: 1700 });
  expect(fight.outcome).toBeNull();
  fight.correct({ type: "level", value: 1 });
  expect(fight.outcome.reason).toBe("boss_defeated");
});

test.each([
  [{ type: "level", value: 1 }, "boss_defeated"],
  [{ type: "level", value: 2 }, null],
  [{ type: "bossHp", value: 1700 }, "boss_defeated"],
  [{ type: "bossDamage", value: 3000 }, "boss_defeated"],
  [{ type: "dealt", pair: 1, value: 1300 }, "boss_defeated"],
  [{ type: "knockOuts", value: 4 }, "four_knock_outs"],
  [{ type: "down", pair: 0, slot: 1, value: true }, "four_knock_outs"],
  [{ type: "damage", pair: 0, slot: 0, value: 220 }, "four_knock_outs"],
  [{ type: "damage", pair: 0, slot: 0, value: 210 }, null],
])("what %j does to the fight is known before it is made", (change, reason) => {
  const fight = new Fight().pick();
  fight.correct({ type: "bossDamage", value: 1700 });
  fight.correct({ type: "knockOuts", value: 3 });
  expect(endingAfter(fight.view(), change)).toBe(reason);
  expect(fight.outcome).toBeNull();
  fight.correct(change);
  expect(fight.outcome?.reason ?? null).toBe(reason);
});

test("correcting a pair's damage moves the Boss's with it", () => {
  const fight = light().play({ type: "hit", damage: 1500 }).play({ type: "hit", damage: 90 });
  fight.correct({ type: "dealt", pair: 0, value: 150 });
  expect(fight.view()).toMatchObject({ dealt: [150, 90, 0, 0], boss: { damage: 240 } });
});

test("a shared fight goes on as it stood, among other seats, with its piles reshuffled", () => {
  const fight = new Fight().pick("thievul").boss("2a", "1e").cheer("boost").attack(1);
  const position = positionOf(fight.view());
  const { value } = check(raid.resume.position, copy(position));
  const state = raid.resume.setup(value, fight.state.options, 4, quietStep(seeded(1)));
  expect(positionOf(raid.view(state, 0))).toEqual(position);
  expect(raid.actors(state)).toEqual([2]);
  expect(state.bossDeck.pile).not.toEqual(fight.state.bossDeck.pile);
  expect(state.bossDeck.pile.toSorted()).toEqual(fight.state.bossDeck.pile.toSorted());
});

test.each([
  ["already beaten", (at) => Object.assign(at.boss, { damage: 3000 })],
  ["two places", (at) => Object.assign(at, { played: ["1a"], bossDiscards: ["1a"] })],
  ["light mode", (at) => Object.assign(at, { mode: "light" })],
  ["more damage", (at) => Object.assign(at.pairs[0].pokemon[0], { damage: 220 })],
  ["count of knock-outs", (at) => Object.assign(at.pairs[0].pokemon[0], { status: "down" })],
])("a position is refused with its cause: %s", (cause, spoil) => {
  const position = copy(positionOf(new Fight().pick().view()));
  spoil(position);
  expect(check(raid.resume.position, position).problem).toContain(cause);
});

const spot = { pair: fc.nat(3), slot: fc.nat(1) };
const correction = fc.oneof(
  fc.record({ type: fc.constant("damage"), ...spot, value: fc.nat(250) }),
  fc.record({ type: fc.constant("down"), ...spot, value: fc.boolean() }),
  fc.record({ type: fc.constant("active"), ...spot }),
  fc.record({ type: fc.constant("knockOuts"), value: fc.nat(4) }),
  fc.record({ type: fc.constant("level"), value: fc.constantFrom(1, 2, 3) }),
);

test("whatever the cards, moves and corrections, a raid can go on and can be shared", () => {
  const cards = fc.array(fc.constantFrom(...CARD_IDS), { minLength: 8, maxLength: 8 });
  const steps = fc.array(fc.oneof(fc.nat(), fc.nat(), fc.nat(), correction), { size: "+1" });
  const property = fc.property(
    fc.constantFrom(
      { mode: "full" },
      { mode: "light" },
      { mode: "full", boss: "mossmoth", ploys: true },
    ),
    cards,
    steps,
    (options, ids, list) => {
      const fight = new Fight({ ...options, weakness: true });
      if (options.mode === "full") fight.pick(...[0, 2, 4, 6].map((at) => ids.slice(at, at + 2)));
      if (fight.state.round === 0) fight.play({ type: "insist" });
      for (const step of list) {
        if (typeof step !== "number") fight.correct(step);
        else if (!fight.outcome) fight.play(fight.moves()[step % fight.moves().length]);
        if (fight.outcome) continue;
        expect(check(raid.resume.position, positionOf(fight.view())).problem).toBeUndefined();
        expect(fight.moves()).toContainEqual(raid.bot(fight.view(0), "normal", seeded(0)));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 120 });
});
