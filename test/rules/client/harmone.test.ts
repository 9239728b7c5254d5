import { expect, test } from "vitest";
import { client } from "#client/games/harmone/index.ts";
import { checkSet } from "#client/games/harmone/sets/problems.ts";
import { language } from "#client/ui/language.ts";
import { heardBy } from "#shared/engine/step.ts";
import { attack, cast, DRAW, Duel, END, move, place } from "#test/rules/harmone/duel.ts";
import { SMALL_SET } from "#test/rules/harmone/small-set.ts";
import { traceGame } from "#test/rules/laws/trace.ts";
import { audit } from "../audits/harmone.ts";

const names = ["Ana", "Bo"];
const sceneOf = (state, you) => ({
  view: client.game.view(state, you),
  you,
  actors: client.game.actors(state),
  names,
  outcome: null,
});

/** What is said in English, then in French, with plain spaces. */
const inBoth = (say) =>
  ["en", "fr"].map((tongue) => {
    language.value = tongue;
    return say().replaceAll("\u00a0", " ");
  });

const { state } = new Duel(
  { field: { a1: "salamander", b3: "wisp" }, hand: ["spark-imp", "fireball"] },
  { field: { b3: { card: "walrus", damage: 2, stunned: true } }, hand: ["kraken"] },
  null,
).withFullDecks();

test.each([
  [DRAW, "Draw a card.", "Piochez une carte."],
  [END, "End your turn.", "Finissez votre tour."],
  [attack("b3"), "Attack with Wisp.", "Attaquez avec Feu follet."],
  [
    move("a1", "b2"),
    "Move Salamander to the middle lane, square 1.",
    "Avancez Salamandre sur la case 1 du chemin du milieu.",
  ],
  [cast("fireball", "b3"), "Play Fireball. Aim it at Walrus.", "Jouez Boule de feu. Visez Morse."],
  [
    place("spark-imp", "c1", "b3"),
    "Place Spark Imp on the near right base. Aim it at Walrus.",
    "Posez Diablotin sur la base proche de droite. Visez Morse.",
  ],
])("a hint names the card, the place and the target (%#)", (hinted, ...said) => {
  expect(inBoth(() => client.advise(hinted, sceneOf(state, 0)).what)).toEqual(said);
});

test("the board is described from the reader's side, with their hand alone", () => {
  const [english, french] = inBoth(() => client.describe(sceneOf(state, 1)));
  expect(english).toBe(
    [
      "Victory cards of Ana: 0 of 3. Hand: 2 cards. Deck: 26 cards.",
      "Victory cards of Bo: 0 of 3. Hand: 1 card. Deck: 28 cards.",
      "Salamander (Ana), far right base, 3 ATK, 3 HP.",
      "Wisp (Ana), middle lane, square 2, 3 ATK, 2 HP, in a fight.",
      "Walrus (Bo), middle lane, square 2, 4 ATK, 4 HP, in a fight, stunned.",
      "You hold Kraken.",
    ].join(" "),
  );
  expect(french).toContain(
    "Morse (Bo), case 2 du chemin du milieu, 4 ATT, 4 PV, en combat, étourdi.",
  );
  expect(inBoth(() => client.describe(sceneOf(state, null))).join()).not.toMatch(/Kraken|Fireball/);
});

test.each(["en", "fr"])("every position, move and event of a game has its words (%s)", (tongue) => {
  const { positions } = traceGame(client.game, audit, {
    options: {},
    seats: 2,
    level: "normal",
    seed: "words",
    mostMoves: 600,
  });
  language.value = tongue;
  const said = positions.flatMap(({ state, played }) =>
    [0, 1, null].flatMap((you) => {
      const scene = sceneOf(state, you);
      return [
        client.status(scene),
        client.describe(scene),
        ...client.game.moves(scene.view).map((each) => client.advise(each, scene).what),
        ...heardBy(played?.step.told ?? [], you).map((event) => client.tell(event, scene)),
      ];
    }),
  );
  expect(said.length).toBeGreaterThan(500);
  expect(said.filter((text) => !text || /undefined|null|NaN|\[object| {2}| \./.test(text))).toEqual(
    [],
  );
});

const pawnWith = (fields) => ({
  ...SMALL_SET,
  cards: { ...SMALL_SET.cards, pawn: { ...SMALL_SET.cards.pawn, ...fields } },
});

test.each([
  [{ hp: 0 }, "hp", "Expected ≥ 1, but found 0", "Il faut ≥ 1, et non 0"],
  [
    { hp: 1.5 },
    "hp",
    "Expected a whole number, but found 1.5",
    "Il faut un nombre entier, et non 1.5",
  ],
  [
    { cost: "two" },
    "cost",
    'Expected a number, but found "two"',
    'Il faut un nombre, et non "two"',
  ],
  [{ hp: undefined }, "hp", "This field is missing", "Ce champ manque"],
  [{ speed: 3 }, "speed", "Unknown field", "Champ inconnu"],
  [{ placed: [] }, "placed", "Its size must be ≥ 1, but is 0", "Sa taille doit être ≥ 1, et non 0"],
  [
    { name: "x".repeat(41) },
    "name",
    "Its size must be ≤ 40, but is 41",
    "Sa taille doit être ≤ 40, et non 41",
  ],
  [
    { clan: "blue" },
    "clan",
    'No clan "blue" in the set',
    'Il n’y a pas de clan "blue" dans ce jeu',
  ],
])("a faulty set is explained in the player's language (%#)", (fields, field, english, french) => {
  expect(inBoth(() => checkSet(pawnWith(fields)).problem)).toEqual([
    `cards.pawn.${field}: ${english}`,
    `cards.pawn.${field} : ${french}`,
  ]);
});

test("a sound set is taken as it is", () => {
  expect(checkSet(SMALL_SET)).toEqual({ value: SMALL_SET });
});

test("the ending names who resigned", () => {
  const outcome = client.game.resign(state, 1);
  expect(inBoth(() => client.ending(sceneOf(state, 0), outcome).why)).toEqual([
    "Bo resigned.",
    "Bo a abandonné.",
  ]);
});
