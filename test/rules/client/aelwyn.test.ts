import { expect, test } from "vitest";
import { client } from "#client/games/aelwyn/index.ts";
import { beatOf } from "#client/tabletop/beats.ts";
import { HERO_IDS } from "#shared/games/aelwyn/content/heroes.ts";
import { SPELLS } from "#shared/games/aelwyn/content/tower.ts";
import { expectOwnPictures } from "./own-pictures.ts";

test("every hero and foe has a picture of its own", () => {
  expectOwnPictures("client/games/aelwyn/aelwyn.art", [...HERO_IDS, ...SPELLS, "spirit"]);
});

test("a wave shakes the device of whoever it wounds, and not of one whom a wall saves", () => {
  const heroes = [
    { id: "tank", seat: 0 },
    { id: "mage", seat: 1 },
  ];
  const wounds = [
    { hero: "tank", lost: 2, walls: 0 },
    { hero: "mage", lost: 0, walls: 4 },
  ];
  const felt = (you) =>
    beatOf(client.beats, { type: "attacked", wounds }, { you, view: { heroes } });
  expect([0, 1, null].map((you) => felt(you).vibration)).toEqual(["hit", undefined, undefined]);
});
