import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import { seeded } from "#shared/engine/chance.ts";
import { at, remove } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import type { SquareId } from "#shared/games/hogwarts/core/map.ts";
import type { PawnId } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import { RITUAL } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { addCard, retire } from "#shared/games/hogwarts/voldemort/hands.ts";
import type { Move } from "#shared/games/hogwarts/voldemort/move.ts";
import { presets } from "#shared/games/hogwarts/voldemort/options.ts";
import { pawnOf } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { ordersOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import { play } from "#shared/games/hogwarts/voldemort/play.ts";
import { endOf, routes } from "#shared/games/hogwarts/voldemort/routes.ts";
import type { Return, State } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { teacher } from "../core/lesson.ts";
import { tutorialWords } from "./words/tutorial.ts";

type Part = Partial<Lesson<Return>>;

const lesson = teacher<Return>();
const ROLL: Move = { type: "roll" };
const PASS: Move = { type: "pass" };
const GO = ".do-go:not([aria-disabled])";

const look = (selector: string): Part => ({ point: [selector] });
const press = (type: "roll" | "strike" | "attack", ...dice: number[]): Part => ({
  point: [`.do-${type}`],
  move: () => ({ type }),
  dice,
});

/** The walk to a square that picks up the most. */
const goTo = (square: SquareId): Part => ({
  point: [`.hw-lit[data-square="${square}"]`, GO],
  move(view) {
    const ways = routes(view, at(ordersOf(view), 0)).filter((way) => endOf(way) === square);
    return at(
      ways.sort((one, other) => other.take.length - one.take.length),
      0,
    );
  },
});

const stroll = (pawn: PawnId, ...path: SquareId[]): Move[] => [
  ROLL,
  { type: "walk", pawn, path, take: [], foe: null },
];

/** Late in a game: one Horcrux is left, and Pettigrew is three squares from the pitch. */
function arrange(state: State): void {
  play(state, { type: "choose", role: "harry" }, quietStep(seeded("tutorial")));
  const harry = pawnOf(state, "harry");
  Object.assign(pawnOf(state, "pettigrew"), { square: "21.7", tokens: [...RITUAL] });
  harry.square = "east-tower";
  for (const friend of ["ron", "hermione"] as const) retire(state, pawnOf(state, friend));
  for (const card of ["stupefy", "protego"] as const) {
    remove(state.decks.spell.pile, card);
    addCard(state, harry, card);
  }
  state.lying = { fang: "18.4", sword: "cave" };
  state.horcruxes = ["ring"];
  state.phase = { type: "start", pawn: "harry" };
}

const TOWERS = [
  "head-tower",
  "owlery",
  "hufflepuff-tower",
  "west-tower",
  "clock-tower",
  "gryffindor-tower",
];

const lessons = [
  lesson(tutorialWords.of("harryOnceWithout"), look(".v-quests .heroes")),
  lesson(tutorialWords.of("pettigrewHisFour"), look(".v-quests .dark")),
  lesson(tutorialWords.of("tapYourQuest"), press("roll", 1, 1), {
    point: [".v-quests .heroes", ".v-table:has(.heroes[aria-pressed=true]) .do-roll"],
  }),
  lesson(tutorialWords.of("takesFangSword"), goTo("18.4"), {
    dice: [1],
    replies: stroll("pettigrew", "22.7"),
  }),
  lesson(tutorialWords.of("ringDumbledoreOffice"), press("roll", 3, 4)),
  lesson(tutorialWords.of("sevenTooFar"), goTo("office")),
  lesson(tutorialWords.of("strikeDieMust"), press("strike", 3, 3, 1), {
    replies: stroll("pettigrew", "23.7"),
  }),
  lesson(tutorialWords.of("tieNotEnough"), press("strike", 5, 2, 1), {
    replies: [
      ...stroll("pettigrew", "pitch"),
      { type: "post", towers: TOWERS },
      { type: "hide", square: "20.5" },
    ],
  }),
  lesson(tutorialWords.of("ringGoneBut"), look(".v-quests .dark")),
  lesson(tutorialWords.of("chooseWhereHis"), {
    point: [GO],
    move: () => ({ type: "hide", square: "borgin" }),
  }),
  lesson(tutorialWords.of("stoneRoll"), press("roll", 2, 3)),
  lesson(tutorialWords.of("luciusBarsWay"), goTo("head-tower")),
  lesson(tutorialWords.of("dieMoreHits"), press("attack", 2, 4, 5, 3, 2, 4, 4, 5, 6), {
    replies: [PASS, { type: "attack" }],
  }),
  lesson(tutorialWords.of("threeHitsComing"), {
    point: ['[data-held="harry protego"] button', ".do-play"],
    move: () => ({ type: "cast", pawn: "harry", card: "protego", target: null }),
  }),
  lesson(tutorialWords.of("goDiceCard"), {
    point: ['[data-held="harry stupefy"] button', ".do-play"],
    move: () => ({ type: "cast", pawn: "harry", card: "stupefy", target: null }),
    replies: [PASS],
  }),
  lesson(tutorialWords.of("towerFlooPowder"), {
    point: [".do-fetch-sword"],
    move: () => ({ type: "fetch", token: "sword" }),
    dice: [1, 1, 1, 1, 1, 1, 1],
    replies: stroll("voldemort", "23.7", "22.7"),
  }),
  lesson(tutorialWords.of("whenTheyMeet"), look(".hw-plaque")),
  lesson(tutorialWords.of("heNoWand"), press("roll", 4, 5)),
  lesson(tutorialWords.of("goVoldemortPick"), goTo("22.7")),
];

export const tutorial: Tutorial<Return> = {
  options: at(presets, 0).options,
  seats: 2,
  seed: "voldemort",
  arrange,
  lessons,
};
