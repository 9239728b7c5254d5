import { expect, test } from "vitest";
import { HOUSE_SET } from "#shared/games/harmone/content/house-set.ts";
import { DRAW, story } from "./duel.ts";

const { ember, wildfire } = HOUSE_SET.starters;
const deck = (cards) => ({ type: "deck", cards });
const dealt = (heads) =>
  story().flip(heads).play({ type: "starter", id: "tide" }, 1).play(deck(ember.cards), 0);
const hands = (game) => game.view().sides.map(({ hand }) => hand);

test("both seats pick a deck at once, and neither learns the other's", () => {
  const game = story();
  expect(game.actors).toEqual([0, 1]);
  game.play(deck(ember.cards), 0);
  expect(game.actors).toEqual([1]);
  expect(game.events(1)).toEqual([{ type: "ready", seat: 0 }]);
  expect(game.view(1)).toEqual(story().play({ type: "starter", id: "gale" }, 0).view(1));
});

test("each deck of 30 is shuffled and gives a hand of 7", () => {
  const { sides } = dealt(true).state;
  expect(sides.map(({ hand, deck }) => [hand.length, deck.length])).toEqual([
    [7, 23],
    [7, 23],
  ]);
  const order = [...sides[0].deck, ...sides[0].hand];
  expect(order).not.toEqual(ember.cards);
  expect(order.toSorted()).toEqual(ember.cards.toSorted());
});

test("the toss's winner chooses who starts, and the other draws one more", () => {
  expect(dealt(true).actors).toEqual([0]);
  expect(dealt(false).actors).toEqual([1]);
  const starts = dealt(false).play({ type: "begin", first: true });
  expect([starts.actors, hands(starts)]).toEqual([[1], [8, 7]]);
  const waits = dealt(false).play({ type: "begin", first: false });
  expect([waits.actors, hands(waits)]).toEqual([[0], [7, 8]]);
});

test("nothing is played before the decks and the toss", () => {
  expect(story().refusal(DRAW)).toBe("wrong_phase");
  expect(dealt(true).refusal(DRAW)).toBe("wrong_phase");
  expect(dealt(true).refusal(deck(ember.cards))).toBe("wrong_phase");
});

test("a deck has exactly 30 cards of the set, with no duplicate", () => {
  const game = story();
  expect(game.refusal(deck(ember.cards.slice(1)))).toBe("deck_size");
  expect(game.refusal(deck([...ember.cards, "walrus"]))).toBe("deck_size");
  expect(game.refusal(deck(ember.cards.with(0, ember.cards[1])))).toBe("duplicate");
  expect(game.refusal(deck(ember.cards.with(0, "constructor")))).toBe("unknown_card");
  expect(game.refusal({ type: "starter", id: "constructor" })).toBe("unknown_starter");
});

test("Monocolour fighters need a deck of one clan, strategies included", () => {
  const game = story();
  expect(game.refusal(deck(wildfire.cards))).toBeUndefined();
  expect(game.refusal(deck(wildfire.cards.with(0, "salamander")))).toBe("monocolour");
  expect(game.refusal(deck(ember.cards.with(0, "walrus")))).toBe("monocolour");
  expect(game.refusal(deck(ember.cards.with(0, "bubble")))).toBe("monocolour");
});

test("the share of fighters and strategies is free", () => {
  const strategies = Object.keys(HOUSE_SET.cards).filter(
    (id) => HOUSE_SET.cards[id].type === "strategy",
  );
  expect(story().refusal(deck(strategies.slice(0, 30)))).toBeUndefined();
});

test("an option can fix both starter decks", () => {
  const game = story({ starters: ["ember", "wildfire"] });
  expect(game.state.phase.type).toBe("toss");
  expect(game.state.sides.map(({ list }) => list)).toEqual([ember.cards, wildfire.cards]);
  expect(() => story({ starters: ["ember", "lava"] })).toThrow("The starter decks are ember, tide");
});
