import { describe, expect, test } from "vitest";
import { readCard } from "#shared/games/raid/cards/tcgdex.ts";
import { needsEnglish, withEnglish } from "#shared/games/raid/cards/translation.ts";
import { behaviour } from "#test/fixtures/card-readings.ts";
import {
  HAS_REAL_CARDS,
  NO_REAL_CARDS,
  OTHER_LANGUAGES,
  realCards,
} from "#test/fixtures/real-cards.ts";

const RECOIL = "This Pokémon does 20 damage to itself.";
const ENGLISH = {
  name: "Rocky",
  hp: 90,
  attacks: [
    { name: "Bump", damage: 10 },
    { name: "Crash", damage: 80, effect: RECOIL },
  ],
};

function read(language, attacks, english = ENGLISH) {
  const own = readCard({ name: "Caillou", hp: 90, attacks });
  return (needsEnglish(own, language) ? withEnglish(own, english, language) : own).card;
}

const CRASH = { handling: "auto", damage: 80, effects: [{ kind: "recoil", amount: 20 }] };

test("a French attack whose text is missing plays the English text, and shows it", () => {
  expect(
    read("fr", [
      { name: "Choc", damage: 10 },
      { name: "Fracas", damage: 80 },
    ]).attacks,
  ).toMatchObject([
    { name: "Choc", effects: [] },
    { name: "Fracas", text: RECOIL, ...CRASH },
  ]);
});

test("attacks in another order, or fewer, are paired by their damage", () => {
  const crash = { name: "Krach", damage: 80, effect: "Es verletzt sich." };
  const meant = { name: "Krach", text: "Es verletzt sich.", ...CRASH };
  expect(read("de", [crash]).attacks).toMatchObject([meant]);
  expect(read("de", [crash, { name: "Stups", damage: 10 }]).attacks).toMatchObject([
    meant,
    { effects: [] },
  ]);
});

test("a text that no English one explains is left to the player", () => {
  const attack = (damage) => ({ name: "Krach", damage, effect: "Wirf 1 Münze." });
  for (const card of [
    read("de", [attack(80)], null),
    read("de", [attack(50)]),
    read("de", [attack(10)]),
  ])
    expect(card.attacks).toMatchObject([{ handling: "manual", text: "Wirf 1 Münze." }]);
});

test("a text that the grammar would take for English is not guessed at", () => {
  const attacks = [{ name: "Trucco", damage: 40, effect: "Draw a card." }];
  expect(read("it", attacks, null).attacks).toMatchObject([{ handling: "manual", damage: 40 }]);
});

test("a card whose attacks are missing takes the English ones", () => {
  expect(read("it", [])).toMatchObject({ name: "Caillou", attacks: [{ name: "Bump" }, CRASH] });
});

describe.skipIf(!HAS_REAL_CARDS)(HAS_REAL_CARDS ? "a real set" : NO_REAL_CARDS, () => {
  const played = ({ name: _name, attacks, abilities, ...rest }) => ({
    ...rest,
    actions: [...attacks, ...abilities].map(behaviour),
  });

  test.each(OTHER_LANGUAGES)(
    "in %s, each card has its own words and plays as in English",
    (language) => {
      const english = new Map(realCards("en", ["sv01"]).map((card) => [card.id, card]));
      const sources = realCards(language);
      expect(sources).toHaveLength(209);
      for (const source of sources) {
        const twin = english.get(source.id);
        const alone = readCard(source);
        const { card } = withEnglish(alone, twin, language);
        expect(played(card)).toEqual(played(readCard(twin).card));
        const words = ({ attacks, abilities }) =>
          [...attacks, ...abilities].map(({ name, text }) => [name, text]);
        expect([card.name, words(card)]).toEqual([source.name, words(alone.card)]);
      }
    },
  );
});
