import { parse } from "valibot";
import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { check } from "#shared/engine/check.ts";
import { range } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import { attackSituation } from "#shared/games/raid/attacks.ts";
import { BOSSES } from "#shared/games/raid/content/bosses.ts";
import { CARDS } from "#shared/games/raid/content/cards.ts";
import { TEMPERS } from "#shared/games/raid/content/ploys.ts";
import { MIXED_LEVEL, readyMade } from "#shared/games/raid/content/teams.ts";
import { raid } from "#shared/games/raid/index.ts";
import { tollOf } from "#shared/games/raid/stands.ts";
import { levelFor, powerOf } from "#shared/games/raid/teams.ts";
import { beginRound } from "#shared/games/raid/turns.ts";
import { positionOf } from "#shared/games/raid/view.ts";
import { card, Fight } from "./fight.ts";

// Under the house rule, Cindrake's attacks at level 2 do 20, 50 and 100.
const against = (boss, ...teams) => new Fight({ boss, level: 2, ploys: true }).pick(...teams);
const cindrake = (...teams) => against("cindrake", ...teams);
const damages = (fight, slot = 0) => range(4).map((pair) => fight.pokemon(pair, slot).damage);
const types = (fight) => fight.events().map(({ type }) => type);

test.each([
  ["the house rule is off", { boss: "cindrake" }],
  ["the Boss is one's own", { boss: BOSSES.cindrake, ploys: true }],
  ["no card is known", { boss: "cindrake", ploys: true, mode: "light" }],
])("the Boss has no ploy, and its own figures, when %s", (_case, options) => {
  const fight = new Fight({ ...options, level: 2 });
  if (!options.mode) fight.pick();
  expect(fight.view()).toMatchObject({ round: 1, intent: null, boss: { hp: 2700 } });
});

test.each(Object.keys(TEMPERS))(
  "%s does what it announced, and no ploy twice in three rounds",
  (boss) => {
    const { state } = against(boss);
    const step = quietStep(seeded(boss));
    const kinds = range(60).map(() => {
      const { next } = state.intent;
      beginRound(state, step);
      expect(state.intent.now).toEqual(next);
      return next.kind;
    });
    expect(new Set(kinds)).toEqual(new Set(TEMPERS[boss].ploys));
    for (const round of range(58)) expect(new Set(kinds.slice(round, round + 3)).size).toBe(3);
  },
);

test("taking aim strikes whoever is Active in that pair by then, through its guard", () => {
  const fight = cindrake(["glimmerfly", "bastortoise"]).ploy("aim", 0);
  fight.play({ type: "retreat" }).finishTurn();
  expect([damages(fight, 0), damages(fight, 1)]).toEqual([
    [0, 0, 0, 0],
    [100 - 50 - 10, 0, 0, 0],
  ]);
  expect(fight.state.played).toEqual([]);
});

test("a sweep strikes every Active Pokémon, and a low blow every benched one", () => {
  const sweep = cindrake("drednaw").ploy("sweep").finishTurn();
  expect([damages(sweep), damages(sweep, 1)]).toEqual([
    [50, 30, 30, 30],
    [0, 0, 0, 0],
  ]);
  const low = against("mossmoth").ploy("lowBlow").finishTurn();
  expect([damages(low), damages(low, 1)]).toEqual([
    [0, 0, 0, 0],
    [30, 30, 30, 30],
  ]);
});

test.each([
  [150, "staggered", 0],
  [140, "unleashed", 100],
])("after 300 and %i of a wind-up's 450, the Boss is %s", (last, told, taken) => {
  const sturdy = (damage) => card(damage, {}, { hp: 200 });
  const fight = cindrake(sturdy(100), sturdy(100), sturdy(100), sturdy(last)).ploy("windUp");
  expect(fight.attack(0).view().intent.toBreak).toBe(350);
  expect(types(fight.finishTurn())).toContain(told);
  expect(damages(fight)).toEqual([taken, taken, taken, taken]);
});

test("spikes hurt a Pokémon that does 100 or more, whatever its armour", () => {
  const fight = cindrake("tinscarab", "thievul").ploy("spikes").attack(1).attack(1);
  expect(damages(fight)).toEqual([50, 0, 0, 0]);
});

test("spikes cannot take back a win", () => {
  const fight = cindrake(card(9000, {}, { hp: 10 })).ploy("spikes");
  fight.correct({ type: "knockOuts", value: 3 });
  expect(fight.attack(0).outcome.reason).toBe("boss_defeated");
});

test("the cocoon lets 50 through, of a typed result too, and the rest of a text still works", () => {
  const fight = against("mossmoth", "bastortoise", card(10, { handling: "manual" })).ploy("shell");
  expect(fight.attack(0).dealt).toBe(50);
  expect(fight.state.pairs[0].marks).toEqual([{ kind: "guard", amount: 50 }]);
  expect(fight.attack(0, { result: { damage: 300 } }).dealt).toBe(50);
});

test("a dozing Boss draws no card", () => {
  const fight = against("drednaw").ploy("doze").attack(0).attack(0).attack(0).attack(0);
  expect(fight.view()).toMatchObject({ round: 2, played: [], bossDiscards: [] });
});

test("a blow spares a Pokémon that has just come back", () => {
  const fight = cindrake("drednaw", "drednaw").ploy("spikes");
  fight.correct({ type: "damage", pair: 0, slot: 0, value: 100 });
  fight.boss("1e").ploy("sweep").cheer("calm").finishTurn();
  expect(damages(fight).slice(0, 2)).toEqual([0, 50]);
});

test("a blow stops at the fourth knock-out", () => {
  const fight = cindrake("thievul", "thievul", "thievul", "thievul").ploy("windUp");
  fight.correct({ type: "knockOuts", value: 2 });
  expect(fight.finishTurn().outcome.reason).toBe("four_knock_outs");
  expect(damages(fight)).toEqual([100, 100, 0, 0]);
});

test.each([
  ["aim", "bastortoise", 0],
  ["aim", "bastortoise", 1],
  ["aim", "puddlehop", 0],
  ["aim", "glimmerfly", 1],
  ["sweep", "glimmerfly", 0],
  ["sweep", "grudgeboar", 1],
  ["spikes", "grudgeboar", 1],
  ["lowBlow", "stormray", 1],
])("the board's forecast of %s, after %s's attack %i, comes true", (kind, id, attack) => {
  const fight = cindrake(id).ploy(kind, kind === "aim" ? 0 : null);
  const spot = { pair: 0, slot: 0 };
  const view = fight.view();
  const toll = tollOf(
    view,
    spot,
    CARDS[id].attacks[attack],
    attackSituation(view, spot, attack, false),
  );
  fight.attack(attack).finishTurn();
  expect(toll.left).toBe(CARDS[id].hp - fight.pokemon(0, toll.slot).damage);
  expect(toll.left).toBeLessThan(CARDS[id].hp);
});

test("a position keeps its ploys, and a released one, which has none, is still taken", () => {
  const fight = cindrake().ploy("windUp").attack(1);
  const { intent, ...released } = positionOf(fight.view());
  const resumed = (position, options = fight.state.options) =>
    raid.resume.setup(parse(raid.resume.position, position), options, 2, quietStep(seeded(0)));
  expect(resumed({ ...released, intent }).intent).toMatchObject({ toBreak: 300 });
  expect(resumed(released).intent).toBeNull();
  expect(resumed({ ...released, intent }, parse(raid.options, {})).intent).toBeNull();
  const problem = (change) =>
    check(raid.resume.position, { ...released, intent: { ...intent, ...change } }).problem;
  expect(problem({ toBreak: null })).toContain("wind-up");
  expect(problem({ next: { kind: "aim", pair: null } })).toContain("names a pair");
});

test("any four mixed teams are eight different creatures, and give the same level", () => {
  const offers = range(4).map((pair) => readyMade({ mixedTeams: true }, pair));
  expect(new Set(offers.flat(2)).size).toBe(16);
  for (const bits of range(16)) {
    const powers = offers.map((teams, pair) => powerOf(teams[(bits >> pair) & 1]));
    expect(levelFor(powers.reduce((a, b) => a + b))).toBe(MIXED_LEVEL);
  }
});
