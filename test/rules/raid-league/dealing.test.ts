import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { CARDS } from "#shared/games/raid/content/cards.ts";
import { raid } from "#shared/games/raid/index.ts";
import { DEALS, deal, swapped } from "#shared/games/raid/league/dealing.ts";
import { entrantsOf, lineUpOf, openingOf } from "#shared/games/raid/league/line-up.ts";
import { newChild } from "#shared/games/raid/league/roster.ts";
import { teamTotal } from "#shared/games/raid/teams.ts";

const childrenWith = (attacks) =>
  attacks.map((attack, index) => ({ ...newChild(`C${index}`), attack }));
const lineUp = (attacks) => lineUpOf(entrantsOf(childrenWith(attacks), "light"));
const dealt = (attacks, way = "even", seed = 1) =>
  deal(entrantsOf(childrenWith(attacks), "light"), way, seeded(seed)).map(lineUpOf);
const totalsOf = (raids) => raids.map(({ total }) => total);
const TWELVE = [30, 50, 60, 80, 90, 100, 120, 130, 150, 180, 220, 230];

test.each([
  [240, 1, true],
  [250, 1, false],
  [390, 1, false],
  [400, 2, false],
  [590, 2, false],
  [600, 3, false],
])("a total of %i is level %i, as in the rulebook, and too weak: %s", (total, level, isWeak) => {
  const found = lineUp([60, 60, 60, total - 180]);
  expect([found.total, found.level, found.weak !== null]).toEqual([total, level, isWeak]);
});

test("under 250, the child with the weakest cards is told what would make up the sum", () => {
  expect(lineUp([60, 20, 70, 50]).weak).toEqual({ name: "C1", needs: 70 });
  expect(lineUp([60, 70, 70, 50]).weak).toBeNull();
});

test("in a team that is strong enough, a child with under half its average is still named", () => {
  expect(lineUp([220, 40, 50, 90])).toMatchObject({ weak: null, outmatched: ["C1"] });
});

test.each([
  [[90, 90, 90], "thievul", 360],
  [[100, 100], "drednaw", 460],
  [[150], "stonjourner", 600],
])(
  "%j still field four pairs: each spare is the rulebook's %s, for a total of %i",
  (attacks, card, total) => {
    expect(lineUp(attacks)).toMatchObject({ spare: { card, pairs: 4 - attacks.length }, total });
  },
);

test("a child whose attack is unknown counts as the others' average, and names alone play level 1", () => {
  expect(lineUp([100, 200, 150, null]).entrants[3]).toMatchObject({ power: 150, guessed: true });
  expect(lineUp([null, null, null, null])).toMatchObject({ level: 1, weak: null });
});

test("twelve children make three raids of one total, or three of their own levels", () => {
  expect(totalsOf(dealt(TWELVE))).toEqual([480, 480, 480]);
  expect(totalsOf(dealt(TWELVE, "alike"))).toEqual([780, 440, 220]);
});

test("the teams change from week to week", () => {
  const teamOfFirst = (seed) =>
    dealt(TWELVE, "even", seed)
      .map(({ entrants }) => entrants.map(({ child }) => child.name).sort())
      .find((names) => names.includes("C0"));
  expect(new Set(range(6).map((week) => teamOfFirst(week).join())).size).toBeGreaterThan(1);
});

const attack = fc.integer({ min: 0, max: 33 }).map((tens) => tens * 10);

test("any number of children are each dealt once, into the fewest raids, of sizes that differ by one at most", () => {
  const anyRoster = fc.array(fc.option(attack), { minLength: 1, maxLength: 41, size: "max" });
  fc.assert(
    fc.property(anyRoster, fc.constantFrom(...DEALS), (attacks, way) => {
      const raids = dealt(attacks, way).map(({ entrants }) =>
        entrants.map(({ child }) => child.name),
      );
      const sizes = raids.map(({ length }) => length);
      expect(raids.flat().sort()).toEqual(attacks.map((_, index) => `C${index}`).sort());
      expect(raids).toHaveLength(Math.ceil(attacks.length / 4));
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(dealt([])).toEqual([]);
});

/** The least gap between the strongest and the weakest raid, over every way to deal fours. */
function leastGap(attacks, totals = []) {
  if (attacks.length === 0) return Math.max(...totals) - Math.min(...totals);
  const [first, ...rest] = attacks;
  let least = Infinity;
  for (const a of range(rest.length))
    for (const b of range(a))
      for (const c of range(b)) {
        const left = rest.filter((_, index) => ![a, b, c].includes(index));
        least = Math.min(least, leastGap(left, [...totals, first + rest[a] + rest[b] + rest[c]]));
      }
  return least;
}

test("twelve children's raids are within 10 of the closest that any of the 5,775 deals comes", () => {
  fc.assert(
    fc.property(fc.array(attack, { minLength: 12, maxLength: 12 }), (attacks) => {
      const totals = totalsOf(dealt(attacks));
      expect(Math.max(...totals) - Math.min(...totals)).toBeLessThanOrEqual(leastGap(attacks) + 10);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("a swap changes two places, in two raids or in one", () => {
  const raids = [
    ["A", "B"],
    ["C", "D"],
  ];
  expect(swapped(raids, "A", "D").flat()).toEqual(["D", "B", "C", "A"]);
  expect(swapped(raids, "A", "B").flat()).toEqual(["B", "A", "C", "D"]);
});

test("in full mode the raid opens on the children's own cards, with the total that was shown", () => {
  const own = { ...CARDS.stonjourner, name: "My own" };
  const slots = (...cards) => cards.map((card) => ({ text: "", card }));
  const children = [
    { ...newChild("Both"), attack: 10, slots: slots("thievul", own) },
    { ...newChild("One"), slots: slots(null, "thievul") },
    { ...newChild("None"), attack: 120 },
  ];
  const team = lineUpOf(entrantsOf(children, "full"));
  const opening = v.parse(raid.resume.position, openingOf(team, v.parse(raid.options, {})));
  expect(opening.pairs.map(({ pokemon }) => pokemon.map(({ card }) => card))).toEqual([
    ["thievul", own],
    ["thievul", "thievul"],
    ["drednaw", "drednaw"],
    ["drednaw", "drednaw"],
  ]);
  expect([team.total, teamTotal(opening.pairs), team.level, opening.level]).toEqual([
    500, 500, 2, 2,
  ]);
});

test("a team that is too weak still starts in full mode", () => {
  const card = { ...CARDS.thievul, attacks: CARDS.thievul.attacks.slice(0, 1) };
  const children = childrenWith([0, 0, 0, 0]).map((child) => ({
    ...child,
    slots: [{ card }, { card }],
  }));
  const team = lineUpOf(entrantsOf(children, "full"));
  expect([team.total, openingOf(team, v.parse(raid.options, {})).round]).toEqual([80, 1]);
});
