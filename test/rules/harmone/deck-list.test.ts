import { expect, test } from "vitest";
import {
  deckFromFragment,
  deckFromText,
  deckToFragment,
  deckToText,
} from "#client/games/harmone/decks/deck-list.ts";
import { language } from "#client/ui/language.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import { deckFaults } from "#shared/games/harmone/decks.ts";
import { SMALL_SET } from "./small-set.ts";

const house = catalogueOf({ set: null });

test("every deck survives a text list, in both languages, and a link", () => {
  for (const { starters, cards } of [house, catalogueOf({ set: SMALL_SET })]) {
    for (const list of starters.values()) {
      const deck = { name: "Léa & <Co> #1", cards: list };
      for (const code of ["fr", "en"]) {
        language.value = code;
        expect(deckFromText(deckToText(deck, cards), cards)).toEqual({
          deck,
          unread: [],
        });
      }
      expect(deckFromFragment(deckToFragment(deck))).toEqual(deck);
    }
  }
});

test("a typed list is read whatever its case, accents and counts, and unknown lines are named", () => {
  expect(deckFromText("  renard CENDRE \r\n\n2x Fireball\nPikachu", house.cards)).toEqual({
    deck: { name: "", cards: ["cinder-fox", "fireball", "fireball"] },
    unread: ["Pikachu"],
  });
  expect(deckFromFragment("#seat=1")).toBeNull();
});

test.each([
  ["Spark\rFireball", ["spark", "fireball"]],
  ["1. Spark\n2) Fireball\n12. Meteor", ["spark", "fireball", "meteor"]],
  ["- Spark\n---\n• Fireball\n;;", ["spark", "fireball"]],
  ['1\tSpark\n1;"Fireball"\n0,Meteor', ["spark", "fireball"]],
  ["Spark\t1\nFireball X2\nMeteor (1)", ["spark", "fireball", "fireball", "meteor"]],
])("a list is read as people and spreadsheets write it (%#)", (text, cards) => {
  expect(deckFromText(text, house.cards)).toEqual({ deck: { name: "", cards }, unread: [] });
});

test("a name that two cards share is not guessed, and one that looks like a count is a name", () => {
  const names = { red: "Cœur", blue: "Coeur", trio: "3 Kings", solo: "Kings", star: "★" };
  const cards = new Map(Object.entries(names).map(([id, name]) => [id, { name }]));
  expect(deckFromText("coeur\n3 Kings\n2 Kings", cards)).toEqual({
    deck: { name: "", cards: ["trio", "solo", "solo"] },
    unread: ["coeur"],
  });
  const deck = { name: "All", cards: [...cards.keys()] };
  expect(deckFromText(deckToText(deck, cards), cards).deck).toEqual(deck);
});

test("each of our cards can be typed by its name in either language", () => {
  for (const [id, { name }] of house.cards) {
    expect(deckFromText(`${name.en}\n${name.fr}`, house.cards).deck.cards).toEqual([id, id]);
  }
});

test("every broken rule is named at once, with its cards", () => {
  expect(deckFaults(["salamander", "walrus", "walrus", "nobody"], house.cards)).toEqual([
    { rule: "unknown_card", cards: ["nobody"] },
    { rule: "duplicate", cards: ["walrus"] },
    { rule: "deck_size", cards: [] },
    { rule: "monocolour", cards: ["salamander"] },
  ]);
});
