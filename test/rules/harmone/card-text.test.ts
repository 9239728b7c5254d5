import { readFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { beforeEach, expect, test } from "vitest";
import { cardLines, reminders } from "#client/games/harmone/narration/card-text.ts";
import { language } from "#client/ui/language.ts";
import { cardSet } from "#shared/games/harmone/card-set.ts";
import { HOUSE_SET } from "#shared/games/harmone/content/house-set.ts";

const { cards } = HOUSE_SET;
const linesIn = (code, card) => {
  language.value = code;
  return cardLines(card);
};
beforeEach(() => {
  language.value = "en";
});
const text = (id, code) =>
  linesIn(code, cards[id])
    .map((line) => line.text)
    .join(" ")
    .replaceAll("\u00a0", " ");

test.each([
  [
    "frostbite",
    "Deal 2 damage to a foe. Stun that fighter.",
    "Infligez 2 dégâts à un ennemi. Étourdissez cette cible.",
  ],
  [
    "undertow",
    "Push a foe back 2 squares. Draw 1 card.",
    "Un ennemi recule de 2 cases. Piochez 1 carte.",
  ],
  ["torchbearer", "Each other ally has +1 ATK.", "Chaque autre allié a +1 ATT."],
  ["blacksmith", "Another ally gains 2 ATK.", "Un autre allié gagne 2 ATT."],
  ["stag", "Each ally gains 2 HP.", "Chaque allié gagne 2 PV."],
  ["growth", "An ally gains 1 ATK and 2 HP.", "Un allié gagne 1 ATT et 2 PV."],
  [
    "gorilla",
    "+1 ATK and +1 HP while it is past the middle.",
    "+1 ATT et +1 PV tant qu’il est au-delà du milieu.",
  ],
  ["siren", "Each foe has −1 ATK.", "Chaque ennemi a −1 ATT."],
  ["red-boar", "+2 ATK while it is wounded.", "+2 ATT tant qu’il est blessé."],
])("the text of %s is made from its data", (id, english, french) => {
  expect([text(id, "en"), text(id, "fr")]).toEqual([english, french]);
});

test.each(["en", "fr"])("cards that do different things read differently (%s)", (code) => {
  const effects = ({ name, art, clan, multicolour, cost, attack, hp, timing, ...rest }) => rest;
  const distinct = (keyOf) =>
    new Set(Object.values(cards).map((card) => JSON.stringify(keyOf(card)))).size;
  expect(distinct((card) => linesIn(code, card))).toBe(distinct(effects));
});

test("a condition on a bonus for others names the fighter that it is about", () => {
  const permanent = [{ stat: "attack", amount: -1, to: "foes", while: "wounded" }];
  const said = ["en", "fr"].map((tongue) => linesIn(tongue, { ...cards.siren, permanent })[0].text);
  expect(said).toEqual([
    "Each foe has −1\u00a0ATK while this fighter is wounded.",
    "Chaque ennemi a −1\u00a0ATT tant que ce combattant est blessé.",
  ]);
});

test("no line can break between a figure and what it counts", () => {
  const lines = Object.values(cards).flatMap((card) => linesIn("fr", card));
  expect(lines.filter((line) => /\d /.test(line.text))).toEqual([]);
});

test("a keyword comes with its meaning", () => {
  expect(reminders(cards.hedgehog)).toEqual([expect.stringMatching(/^Thorns:/)]);
  expect(reminders(cards.fireball)).toEqual([]);
});

test("the schema written by scripts/harmone-assets.ts is up to date", () => {
  expect(JSON.parse(readFileSync("docs/games/harmone-card-set.schema.json", "utf8"))).toEqual(
    toJsonSchema(cardSet, { errorMode: "ignore", target: "draft-2020-12" }),
  );
});
