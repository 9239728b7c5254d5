import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { backdropOf } from "#client/games/hogwarts/core/backdrops.ts";
import { LOOKS } from "#client/games/hogwarts/core/looks.ts";
import { quidditchFace } from "#client/games/hogwarts/quidditch/cards.ts";
import { missionFoe } from "#client/games/hogwarts/year/fight/foe-art.ts";
import { cardFace, fortuneFace, tokenFace } from "#client/games/hogwarts/year/hand/faces.ts";
import { objectFace } from "#client/games/hogwarts/year/object-face.ts";
import { loadWords } from "#client/ui/area.ts";
import { OBJECT_IDS } from "#shared/games/hogwarts/core/content/objects.ts";
import { SQUARE_IDS } from "#shared/games/hogwarts/core/map.ts";
import { SHEETS } from "#shared/games/hogwarts/core/sheets.ts";
import { QUIDDITCH_CARD_IDS } from "#shared/games/hogwarts/quidditch/content/cards.ts";
import { DUELS } from "#shared/games/hogwarts/year/content/foes.ts";
import { ACTIONS, EVENTS } from "#shared/games/hogwarts/year/content/fortunes.ts";
import { MISSIONS, mission } from "#shared/games/hogwarts/year/content/missions.ts";
import { CARDS } from "#shared/games/hogwarts/year/hand.ts";
import { readRecipes } from "../../../scripts/art/recipes.ts";

const written = readRecipes(readFileSync("client/games/hogwarts/core/hogwarts.art", "utf8"));
const recipes = new Map(written.map((recipe) => [recipe.name, recipe]));

await loadWords();

const FACES = [
  ...Object.keys(CARDS).map(cardFace),
  ...Object.keys({ ...ACTIONS, ...EVENTS }).map(fortuneFace),
  ...OBJECT_IDS.map(objectFace),
  ...QUIDDITCH_CARD_IDS.map(quidditchFace),
  ...["floo", "portkey"].map(tokenFace),
];

/** By name, since a wizard may have a sheet, a Duel card and a Combat card. */
const FIGHTERS = new Map([
  ...MISSIONS.map(({ number, foe }) => [foe.name.en, missionFoe(number)]),
  ...Object.entries({ ...DUELS, ...SHEETS }).map(([id, { name }]) => [name.en, id]),
]);

const PICTURES = [...FACES.map(({ picture }) => picture), ...FIGHTERS.values()];

test("every card, foe and wizard has a picture in a setting, and none is drawn in vain", () => {
  expect(PICTURES.filter((name) => !recipes.get(name)?.setting)).toEqual([]);
  const used = new Set([...PICTURES, ...SQUARE_IDS.map(backdropOf)]);
  expect(written.map(({ name }) => name).sort()).toEqual([...used].sort());
});

test("no two of them share a picture, wherever its parts are put", () => {
  const owners = new Map();
  for (const name of PICTURES) {
    const { setting, layers } = recipes.get(name);
    const drawing = JSON.stringify([setting, layers.map(({ part, tint }) => [part, tint])]);
    expect(owners.get(drawing), `${name} is drawn like it`).toBeUndefined();
    owners.set(drawing, name);
  }
});

test("no two wizards wear the same robe", () => {
  const robes = Object.values(LOOKS).map(({ robe }) => robe);
  expect([...new Set(robes)]).toEqual(robes);
});

test("a mission is fought at its place", () => {
  const settings = [4, 5, 11, 14, 27].map((number) => backdropOf(mission(number).place));
  expect(settings).toEqual(["at-forest", "at-dungeon", "at-pitch", "at-graveyard", "at-vault"]);
});
