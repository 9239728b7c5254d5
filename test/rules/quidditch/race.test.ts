import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { quietStep } from "#shared/engine/step.ts";
import { matchBot, playGameSide } from "#shared/games/hogwarts/quidditch/bot/index.ts";
import {
  QUIDDITCH_CARD_IDS,
  QUIDDITCH_DECK,
} from "#shared/games/hogwarts/quidditch/content/cards.ts";
import { playMatch } from "#shared/games/hogwarts/quidditch/play.ts";
import { startMatch } from "#shared/games/hogwarts/quidditch/setup.ts";
import { position } from "./pitch.ts";

const DASH = { type: "dash" };

function race(seekers, hand = []) {
  const story = position({ phase: { type: "race" }, seekers });
  story.state.hands[0] = hand;
  return story;
}

/** Where seekers at 10 and 10 are after each card, when its die shows 6. */
const AFTER = {
  firebolt: [14, 10],
  "wronski-feint": [16, 10],
  confundus: [10, 7],
  nimbus: [13, 10],
  tailwind: [12, 10],
  "steep-dive": [15, 10],
  "rogue-bludger": [10, 4],
  "thick-fog": [10, 6],
  "shoulder-barge": [12, 8],
};

test("the deck has 20 cards", () => {
  expect(QUIDDITCH_DECK).toHaveLength(20);
});

test.each(QUIDDITCH_CARD_IDS)("%s moves the seekers", (card) => {
  const story = race([8, 10], [card]).roll(1, 1, 6).play(DASH).play({ type: "boost", card });
  expect(story.state.match).toMatchObject({ seekers: AFTER[card], played: [card] });
});

test("one card a turn, after the roll, and only from the hand", () => {
  const story = race([0, 0], ["nimbus", "tailwind"]);
  expect(story.refusal({ type: "boost", card: "nimbus" })).toBe("not_now");
  story.play(DASH);
  expect(story.refusal({ type: "boost", card: "firebolt" })).toBe("no_such_card");
  expect(story.play({ type: "boost", card: "nimbus" }).actors).toEqual([1]);
});

test("a card may be kept, and a seeker with none is not asked", () => {
  const story = race([0, 0], ["nimbus"]).roll(1, 1, 1, 1).play(DASH).play({ type: "rest" });
  expect(story.play(DASH).actors).toEqual([0]);
  expect(story.view(0).hand).toEqual(["nimbus"]);
});

test("nobody falls back past the start", () => {
  const story = race([0, 2], ["confundus"]).play(DASH).play({ type: "boost", card: "confundus" });
  expect(story.state.match.seekers[1]).toBe(0);
});

test("the lap is 24 squares, and a card can finish it", () => {
  const story = race([20, 0], ["tailwind"]).roll(1, 2).play(DASH);
  expect(story.outcome).toBeNull();
  expect(story.play({ type: "boost", card: "tailwind" }).outcome.winners).toEqual([0]);
});

test("the game can play one side of a match to its end, with lent cards", () => {
  const step = quietStep(seeded("game side"));
  const kit = { hands: [["nimbus"], []], pile: ["firebolt"], seats: [[0], []] };
  const match = startMatch(["ravenclaw", "ravenclaw"], { corrected: true }, step);
  playGameSide(match, 1, kit, step);
  while (match.winner === null) {
    expect(match.turn).toBe(0);
    playMatch(match, matchBot(match, kit.hands[0], "normal", step.chance), kit, step);
    playGameSide(match, 1, kit, step);
  }
  expect([...kit.hands.flat(), ...kit.pile, ...match.played].sort()).toEqual([
    "firebolt",
    "nimbus",
  ]);
});
