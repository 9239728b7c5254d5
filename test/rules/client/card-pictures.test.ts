import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { emblemOf, initialsOf, pictureOf, sigilOf } from "#client/games/harmone/cards/looks.ts";
import { range } from "#shared/engine/list.ts";
import { HOUSE_SET } from "#shared/games/harmone/content/house-set.ts";
import { CARD_IDS } from "#shared/games/raid/content/cards.ts";
import { TYPES } from "#shared/games/raid/effects/card.ts";
import { readRecipes } from "../../../scripts/art/recipes.ts";

const recipesIn = (file) =>
  new Map(readRecipes(readFileSync(`client/games/${file}`, "utf8")).map((one) => [one.name, one]));
const harmone = recipesIn("harmone/cards/harmone.art");
const raid = recipesIn("raid/art/raid.art");

/** A picture that is only moved or resized is not another picture. */
function expectOwnPictures(recipes, names) {
  expect(names.filter((name) => !recipes.get(name)?.setting)).toEqual([]);
  const looks = names.map((name) => {
    const { setting, layers } = recipes.get(name);
    return [setting, ...layers.map(({ part, tint }) => part + tint).sort()].join();
  });
  expect(looks.filter((look, index) => looks.indexOf(look) !== index)).toEqual([]);
}

test("every Harmone card has a picture of its own, with a setting", () => {
  const ids = Object.keys(HOUSE_SET.cards);
  expect(ids.map((id) => pictureOf(HOUSE_SET, id))).toEqual(ids);
  expectOwnPictures(harmone, ids);
});

test("every raid creature has a picture of its own, and so has every type of real card", () => {
  expectOwnPictures(raid, [...CARD_IDS, ...TYPES.map((type) => `type-${type}`)]);
});

test("a custom card shows the picture that its art names", () => {
  const cards = { a: { art: "fox" }, b: { art: "flame" }, c: { art: "unknown" }, d: {} };
  const shown = Object.keys(cards).map((id) => pictureOf({ cards }, id));
  expect(shown).toEqual(["cinder-fox", "clan-ember", null, null]);
});

test("the twelve clans of a custom set have twelve emblems", () => {
  const clans = Object.fromEntries(range(12).map((index) => [`clan-${index}`, {}]));
  const emblems = Object.keys(clans).map((clan) => emblemOf({ clans }, clan));
  expect(new Set(emblems.map((name) => harmone.get(name).layers[0].part)).size).toBe(12);
  expect(emblemOf({ clans: { dens: { emblem: "fox" } } }, "dens")).toBe("cinder-fox");
});

test("400 cards with no art have 400 sigils, and a deck's worth differ without their colours", () => {
  const ids = range(400).map((index) => `card-${index}`);
  const set = { cards: Object.fromEntries(ids.map((id) => [id, {}])) };
  const sigils = ids.map((id) => sigilOf(set, id));
  expect(new Set(sigils.map((sigil) => JSON.stringify(sigil))).size).toBe(400);
  const drawn = sigils.slice(0, 30).map(({ shape, pattern }) => `${shape} ${pattern}`);
  expect(new Set(drawn).size).toBe(30);
});

test.each([
  ["Night Watch", "NW"],
  ["éclair de l’aube", "ÉA"],
  ["hoot", "Ho"],
  ["X", "X"],
  ["🦉", "🦉"],
])("the initials of %s are %s", (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});
