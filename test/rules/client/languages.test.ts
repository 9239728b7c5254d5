import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { afterEach, expect, test } from "vitest";
import { deckFromText, deckToText } from "#client/games/harmone/decks/deck-list.ts";
import { cardCount, magicName, placeName } from "#client/games/hogwarts/core/names.ts";
import { spoken as inYear } from "#client/games/hogwarts/year/words/content.ts";
import { cardLanguage } from "#client/games/raid/cards/service.ts";
import { named } from "#client/games/raid/narration/names.ts";
import { spoken as inSpells } from "#client/games/spell-master/words/content.ts";
import { nameOf } from "#client/tabletop/names.ts";
import { area, chooseLanguage } from "#client/ui/area.ts";
import { glossary, textsOf } from "#client/ui/glossary.ts";
import { language } from "#client/ui/language.ts";
import { inSentence } from "#client/ui/nouns.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import { BOSSES } from "#shared/games/raid/content/bosses.ts";
import { SPELLS, spellOf } from "#shared/games/spell-master/content/spells.ts";
import { spellNamed } from "#shared/games/spell-master/formula.ts";
import { screenFormula } from "#shared/games/spell-master/strangers.ts";
import { LANGUAGES } from "#shared/protocol/languages.ts";

afterEach(() => {
  language.value = "en";
});

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => `${folder}/${file}`.replaceAll("\\", "/"))
    .filter((path) => /\.(tsx?|js|html|css|json|webmanifest)$/.test(path));
const load = (path) => import(/* @vite-ignore */ resolve(path));

test.each([
  ["en", "Drednaw", "Stupefy", "Chamber of Secrets", "Bold Owl", "2 potions", "spell"],
  [
    "fr",
    "Torgamord",
    "Stupéfix",
    "Chambre des Secrets",
    "Chouette intrépide",
    "2 potions",
    "spell",
  ],
  ["es", "Drednaw", "Desmaius", "Cámara Secreta", "Búho audaz", "2 pociones", "spell"],
  ["de", "Kamalm", "Stupor", "Kammer des Schreckens", "Mutige Eule", "2 Tränke", "Spell"],
])("%s has its own names, and its own real cards", async (code, boss, formula, ...others) => {
  await chooseLanguage(code);
  expect(named(BOSSES.drednaw.name)).toBe(boss);
  expect([inSpells(spellOf("stupefy").formula), magicName("stupefy")]).toEqual([formula, formula]);
  expect([
    placeName("chamber"),
    nameOf({ name: null, alias: "bold-owl" }),
    cardCount(["potion", "potion"]).replace("\u00a0", " "),
    inSentence("Spell"),
  ]).toEqual(others);
  expect(cardLanguage()).toBe(code);
});

test("an alias's trait agrees with its animal", async () => {
  const aliases = () =>
    ["wise-fox", "wise-turtle", "wise-horse"].map((alias) => nameOf({ name: null, alias }));
  await chooseLanguage("es");
  expect(aliases()).toEqual(["Zorro sabio", "Tortuga sabia", "Caballo sabio"]);
  await chooseLanguage("de");
  expect(aliases()).toEqual(["Weiser Fuchs", "Weise Schildkröte", "Weises Pferd"]);
});

test("a glossary is fetched only beyond English and French, and a name that it lacks stays English", async () => {
  const asked = [];
  const spoken = glossary(async (code) => asked.push(code) && { default: { Cat: "Kato" } });
  await chooseLanguage("fr");
  expect([spoken({ en: "Cat", fr: "Chat" }), asked]).toEqual(["Chat", []]);
  await chooseLanguage("eo");
  const texts = ["Cat", "Dog", "constructor"].map((en) => spoken({ en, fr: "?" }));
  expect([texts, asked]).toEqual([["Kato", "Dog", "constructor"], ["eo"]]);
  await chooseLanguage("de");
  expect(inYear({ en: "Hermione Granger", fr: "?" })).toBe("Hermine Granger");
});

test("a whole translation fetches no English, and one that the network withholds is not chosen", async () => {
  const asked = [];
  const words = area(async (code) => {
    if (code === "la") throw new TypeError("Failed to fetch");
    return asked.push(code) && { default: { life: "9 KP" }, isWhole: true };
  });
  await chooseLanguage("de");
  await expect(chooseLanguage("la")).rejects.toThrow("Failed to fetch");
  expect([language.value, asked, words.value.life]).toEqual(["de", ["de"], "9\u00a0KP"]);
});

test.each(LANGUAGES)(
  "each formula shown in %s is accepted, and shown to strangers",
  async (code) => {
    await chooseLanguage(code);
    for (const { id, formula } of SPELLS) {
      const shown = inSpells(formula);
      expect([spellNamed(shown.toUpperCase()), screenFormula(shown)], shown).toEqual([id, shown]);
    }
  },
);

test.each(LANGUAGES)("a Harmone list in %s names each card, and reads back", async (code) => {
  await chooseLanguage(code);
  const { cards } = catalogueOf({ set: null });
  const all = [...cards.keys()];
  for (const list of [all.slice(0, 50), all.slice(50, 100), all.slice(100)]) {
    const text = deckToText({ name: "A", cards: list }, cards);
    expect(text.split("\n").filter((line) => cards.has(line))).toEqual([]);
    expect(deckFromText(text, cards)).toEqual({ deck: { name: "A", cards: list }, unread: [] });
  }
});

test("every name and text of the games' content is offered to translators", async () => {
  const lists = filesIn("client/games").filter((path) => path.endsWith("/words/en/content.ts"));
  const offered = Object.assign(
    {},
    ...(await Promise.all(lists.map(load))).map((each) => each.default),
  );
  const content = filesIn("shared/games").filter((path) => /\/(content|campaign)\//.test(path));
  const modules = await Promise.all(content.map(load));
  expect(Object.keys(textsOf(modules)).length).toBeGreaterThan(600);
  expect(textsOf(modules, offered)).toEqual({});
});

/** The card service's languages are its own, whichever the site speaks. */
const CARD_SERVICE = ["shared/games/raid/cards/languages.ts", "worker/cards/spellings.ts"];

test("a translation is its line in the list and its words: no other source names one", () => {
  // These two stand for all: a code such as "it" or "id" is also an English word. A library's
  // `NAME.es.js` is an ES module.
  const codes = "es|de";
  const naming = RegExp(
    `["'\`/](${codes})(-[A-Z]{2})?["'\`/]|\\b(${codes}): |\\w\\.(${codes})\\b(?!\\.js)`,
  );
  const found = ["client", "shared", "worker", "cli", "scripts"]
    .flatMap(filesIn)
    .filter((path) => !/\/words\/[a-z]{2}\//.test(path))
    .filter((path) => !CARD_SERVICE.includes(path) && naming.test(readFileSync(path, "utf8")));
  expect(found).toEqual(["shared/protocol/languages.ts"]);
});
