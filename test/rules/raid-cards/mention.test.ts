import { describe, expect, test } from "vitest";
import { readMention, readQuery } from "#shared/games/raid/cards/mention.ts";
import {
  HAS_REAL_CARDS,
  NO_REAL_CARDS,
  OTHER_LANGUAGES,
  realCards,
  realFile,
} from "#test/fixtures/real-cards.ts";

const cases = (text) => [text, text.toLowerCase(), text.toUpperCase()];

test.each([
  ["Drednaw", { name: "Drednaw" }],
  ["Porygon 2", { name: "Porygon 2" }],
  ["porygon-2", { name: "porygon-2" }],
  ["Type : 0", { name: "Type : 0" }],
  ["EAP 63", { set: "EAP", number: "63" }],
  ["e&b 61", { set: "E&B", number: "61" }],
  ["151 25", { set: "151", number: "25" }],
  ["MCD23 1", { set: "MCD23", number: "1" }],
  ["HIF SV49", { set: "HIF", number: "SV49" }],
  ["SVI FR 063/198", { set: "SVI", number: "063" }],
  ["sv03.5-025", { set: "sv03.5", number: "025" }],
  ["tk-sm-l-13", { set: "tk-sm-l", number: "13" }],
  ["SWSH020", { set: "SWSHP", number: "SWSH020" }],
  ["61/202", { number: "61/202" }],
  ["TG05/TG30", { number: "TG05/30" }],
  ["Abra 43", { name: "Abra", number: "43" }],
  ["Mew 53", { name: "Mew", number: "53" }],
  ["Mr. Mime (66/181)", { name: "Mr. Mime", number: "66/181" }],
  ["Pikachu Svi 63", { name: "Pikachu", set: "SVI", number: "63" }],
  ["Mew ex MEW 151", { name: "Mew ex", set: "MEW", number: "151" }],
  ["Pikachu QQQ 63", { name: "Pikachu", set: "QQQ", number: "63" }],
])("%j asks for %j", (typed, query) => {
  expect(readQuery(typed)).toEqual(query);
});

test.each([
  "Tapu Koko",
  "Pikachu VMAX",
  "Mewtwo EX",
  "Alolan Muk",
  "Shining Mew",
  "Team Rocket's Mew",
  "Shining Ho-Oh",
  "Paume de Fer",
  "Alakazam E4",
  "Greninja BREAK",
  "Super Rod",
])("no set is made of the end of %j, in any letter case", (printed) => {
  for (const name of cases(printed))
    expect(readMention(`${name} 47`)).toEqual({ name, set: "", number: "47" });
});

describe.skipIf(!HAS_REAL_CARDS)(HAS_REAL_CARDS ? "real names and codes" : NO_REAL_CARDS, () => {
  test("no set is made of the end of any Pokémon's name, in any language or letter case", () => {
    const cards = ["en", "fr", ...OTHER_LANGUAGES].flatMap((language) => realCards(language));
    const names = cards.filter(({ hp }) => hp).flatMap(({ name }) => cases(name));
    const longer = names.filter((name) => name.includes(" "));
    expect(longer.length).toBeGreaterThan(1000);
    expect(longer.filter((name) => readMention(`${name} 47`).set)).toEqual([]);
  });

  test("every set's codes and id are read after a name, in any letter case, but EX", () => {
    const sets = realFile("sets").filter(({ serie }) => serie !== "tcgp");
    const codes = sets.flatMap(({ tcgOnline = [], abbreviation = {} }) =>
      Object.values(abbreviation).concat(tcgOnline),
    );
    const isRead = (line) => readMention(line)?.name.toLowerCase() === "pikachu";
    const unread = codes.filter((code) => !cases(`Pikachu ${code} 47`).every(isRead));
    expect(new Set(unread)).toEqual(new Set(["EX"]));
    expect(sets.filter(({ id }) => readMention(`Pikachu ${id}-47`)?.set !== id)).toEqual([]);
  });
});
