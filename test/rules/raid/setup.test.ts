import { parse, safeParse } from "valibot";
import { expect, test } from "vitest";
import { BOSSES } from "#shared/games/raid/content/bosses.ts";
import { CARDS } from "#shared/games/raid/content/cards.ts";
import { BOSS_DECK, bossCard } from "#shared/games/raid/content/decks.ts";
import { PRACTICE } from "#shared/games/raid/content/practice.ts";
import { card as cardSchema } from "#shared/games/raid/effects/card.ts";
import { effect, passive } from "#shared/games/raid/effects/effect.ts";
import { raid } from "#shared/games/raid/index.ts";
import { levelFor, teamTotal } from "#shared/games/raid/teams.ts";
import { card, Fight } from "./fight.ts";

test.each([
  ["thievul", 360, 1, 1600],
  ["drednaw", 520, 2, 2200],
  ["stonjourner", 600, 3, 3000],
])("four pairs of %s total %i: level %i, %i HP", (id, total, level, hp) => {
  const { state } = new Fight().pick(id, id, id, id);
  expect([teamTotal(state.pairs), state.level, state.boss.hp]).toEqual([total, level, hp]);
});

test("the level changes at 400 and at 600", () => {
  expect([0, 250, 390, 399, 400, 590, 599, 600].map(levelFor)).toEqual([1, 1, 1, 1, 2, 2, 2, 3]);
});

test("only the stronger card of a pair counts, by its printed number", () => {
  const { state } = new Fight().pick(["sproutle", "thievul"], "emberkit", "zapmouse", "thunderoc");
  expect(teamTotal(state.pairs)).toBe(90 + 60 + 40 + 240);
});

test("the host's level overrides the total", () => {
  expect(new Fight({ level: 1 }).pick().state).toMatchObject({ level: 1, boss: { hp: 1600 } });
});

test("under 250 the weakest pair is asked to pick again, and may insist", () => {
  const weak = () => new Fight({}, 4).pick(card(70), card(70), card(30), card(70));
  expect(weak().events()).toContainEqual({ type: "warned", total: 240, pair: 2 });
  expect(weak().actors).toEqual([2]);
  expect(weak().play({ type: "insist" }).state.round).toBe(1);
  const better = { type: "pick", pair: 2, cards: [card(40), card(40)] };
  expect(weak().play(better).state.round).toBe(1);
});

test.each([
  [1, [0, 0, 0, 0]],
  [2, [0, 1, 0, 1]],
  [3, [0, 1, 2, 0]],
  [4, [0, 1, 2, 3]],
])("%i seats share the four pairs, which play in order", (seats, order) => {
  const fight = new Fight({}, seats).pick();
  for (const seat of order) {
    expect(fight.actors).toEqual([seat]);
    fight.attack(1);
  }
});

test("a seat picks for its own pairs, once", () => {
  const fight = new Fight({}, 2);
  const pick = (pair) => ({ type: "pick", pair, cards: ["thievul", "dozowl"] });
  expect(fight.actors).toEqual([0, 1]);
  expect(fight.refusal(pick(1), 0)).toBe("not_your_pair");
  expect(fight.play(pick(0), 0).refusal(pick(0), 0)).toBe("already_picked");
});

test("a Boss of one's own keeps a table off the public list", () => {
  const isPrivate = (boss) => raid.private(parse(raid.options, { boss }));
  expect([isPrivate("cindrake"), isPrivate(BOSSES.cindrake)]).toEqual([false, true]);
});

test("a card of one's own is private content, and the game's cards are not", () => {
  const isPrivate = (other) =>
    raid.private(parse(raid.options, {}), { type: "pick", pair: 0, cards: ["thievul", other] });
  expect([isPrivate("dozowl"), isPrivate(card(10))]).toEqual([false, true]);
});

test("a card that is unknown or out of bounds is malformed", () => {
  const cards = [
    "mew",
    "constructor",
    card(1e6),
    card(10, {}, { attacks: [] }),
    card(10, {}, { hp: 0 }),
  ];
  for (const bad of cards) {
    expect(new Fight().refusal({ type: "pick", pair: 0, cards: [bad, bad] })).toBe("malformed");
  }
});

test("the Boss's deck holds five cards against each pair, thirteen of which say draw again", () => {
  const cards = BOSS_DECK.map(bossCard);
  for (const pair of [0, 1, 2, 3]) {
    const own = cards.filter((each) => each.pair === pair);
    expect(own.map(({ attack }) => attack)).toEqual([0, 0, 1, 1, 2]);
    expect(own.slice(0, 4).map(({ again }) => again)).toEqual([true, true, true, false]);
  }
  expect(cards.filter(({ again }) => again)).toHaveLength(13);
});

test("the 24 practice creatures are valid cards, and use every kind of effect", () => {
  for (const each of Object.values(CARDS)) expect(parse(cardSchema, each)).toEqual(each);
  const creatures = Object.values(PRACTICE);
  const actions = creatures.flatMap(({ attacks, abilities }) => [...attacks, ...abilities]);
  const used = actions.flatMap((action) => [...action.effects, action.passive ?? []].flat());
  const kinds = [...effect.options, ...passive.options].map(({ entries }) => entries.kind.literal);
  expect(creatures.length).toBeGreaterThanOrEqual(24);
  expect(new Set(used.map(({ kind }) => kind))).toEqual(new Set(kinds));
});

test("a Boss of one's own is fought with its own figures, and must be able to hurt", () => {
  const levels = (damage) => [1, 2, 3].map((level) => ({ hp: 500 * level, cards: 1, damage }));
  const boss = { ...BOSSES.drednaw, name: "Papa", levels: levels([70, 80, 90]) };
  const fight = new Fight({ boss }).pick().boss("1e");
  expect([fight.state.boss.hp, fight.pokemon(0).damage]).toEqual([1500, 70]);
  const harmless = { boss: { ...boss, levels: levels([0, 0, 0]) } };
  expect(safeParse(raid.options, harmless).success).toBe(false);
});

test("a free coin, and a pick that leaves the team too weak, are idle moves", () => {
  const fight = new Fight().pick("sproutle", "sproutle", "thievul", "thievul");
  const idle = (move) => raid.idle(fight.state, 0, move);
  const again = (id) => ({ type: "pick", pair: 0, cards: [id, id] });
  expect(fight.state.phase).toEqual({ name: "warning", pair: 0 });
  expect([again("sproutle"), { type: "coin" }].map(idle)).toEqual([true, true]);
  expect([again("zapmouse"), { type: "insist" }].map(idle)).toEqual([false, false]);
});
