import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import { seeded } from "#shared/engine/chance.ts";
import { at, remove } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import type { MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import type { ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import type { SquareId } from "#shared/games/hogwarts/core/map.ts";
import type { Event } from "#shared/games/hogwarts/year/events.ts";
import { deckOf } from "#shared/games/hogwarts/year/hand.ts";
import type { Move } from "#shared/games/hogwarts/year/move.ts";
import { moves } from "#shared/games/hogwarts/year/moves.ts";
import { presets } from "#shared/games/hogwarts/year/options.ts";
import { play } from "#shared/games/hogwarts/year/play.ts";
import { routes } from "#shared/games/hogwarts/year/routes.ts";
import type { CardId, State, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { pupilAt } from "#shared/games/hogwarts/year/teams.ts";
import { teacher } from "../core/lesson.ts";
import { tutorialWords } from "./words/tutorial.ts";

type Part = Partial<Lesson<Year>>;

const teach = teacher<Year>();

/** Each pile's top cards, the first to be drawn first: Harry's, Draco's, then what Harry finds. */
const STACKED: CardId[] = [
  "protego",
  "swelling",
  "potions-20",
  "rictusempra",
  "dittany",
  "shrinking",
  "charms-5",
  "expelliarmus",
  "pepperup",
  "strengthening",
];

function lay(state: State, object: ObjectId, square: SquareId | null): void {
  const from = Object.values(state.lying).find((objects) => objects.includes(object)) ?? [];
  const to = square === null ? pupilAt(state, 1).objects : (state.lying[square] ?? []);
  remove(from, object);
  from.push(...to.splice(0));
  to.push(object);
}

function arrange(state: State): void {
  for (const card of STACKED.toReversed()) {
    const { pile } = state.decks[deckOf(card)];
    remove(pile, card);
    pile.push(card);
  }
  const step = quietStep<Event>(seeded("tutorial"));
  play(state, 0, { type: "choose", sheet: "harry" }, step);
  play(state, 1, { type: "choose", sheet: "draco" }, step);
  state.round = 14;
  state.missions = [[6], [1]];
  state.teams = [
    { points: 110, done: [2, 4], matches: 0 },
    { points: 290, done: [19, 27], matches: 0 },
  ];
  const dealt = [...state.missions.flat(), ...state.teams.flatMap(({ done }) => done)];
  state.decks.mission.pile = state.decks.mission.pile.filter((number) => !dealt.includes(number));
  Object.assign(pupilAt(state, 1), { square: "lake-tower", floo: 0, setOut: true });
  lay(state, "diary", null);
  lay(state, "fang", "8.7");
  lay(state, "elder-wand", "10.10");
  lay(state, "egg", "15.10");
}

const roll = (...dice: number[]): Part => ({
  move: () => ({ type: "roll" }),
  point: [".do-roll"],
  dice,
});

function walk(to: SquareId, needed?: ObjectId): Part {
  const accepts = (move: Move): boolean =>
    move.type === "walk" && move.path.at(-1) === to && (!needed || move.take.includes(needed));
  return {
    move: (view) =>
      at(
        routes(view).filter(({ move }) => accepts(move)),
        0,
      ).move,
    accepts,
    point: [`.hw-lit[data-square="${to}"]`, ".do-go:not([aria-disabled])"],
  };
}

const dracoWalks = (dice: number[], ...path: SquareId[]): Part => ({
  dice,
  replies: [{ type: "roll" }, { type: "walk", path, take: [], leave: [] }],
});

const fromHand = (id: string): string[] => [
  `.hw-satchel [data-id="${id}"]`,
  ".tt-close-up .primary",
];
const cast = (card: MagicId): Part => ({
  move: () => ({ type: "cast", card }),
  point: fromHand(card),
});

export const tutorial: Tutorial<Year> = {
  options: at(presets, 0).options,
  seats: 2,
  seed: "first year",
  arrange,
  lessons: [
    teach(tutorialWords.of("harryLateYear"), { point: [".hw-plaque p"] }),
    teach(tutorialWords.of("thirdSecretMission"), { point: [".y-mission"] }),
    teach(tutorialWords.of("tapYourMission"), roll(4, 6), {
      point: [".y-mission", ".do-show", ".hw-table:has(.do-hide) .do-roll"],
    }),
    teach(
      tutorialWords.of("starredSquareServes"),
      walk("9.10", "fang"),
      dracoWalks([1, 1], "17.11", "boathouse"),
    ),
    teach(tutorialWords.of("holdPotionsBook"), { point: ['.hw-satchel [data-id="potions-20"]'] }),
    teach(tutorialWords.of("rollPotionsClass"), roll(3, 5)),
    teach(
      tutorialWords.of("rolledButMay"),
      walk("potions", "elder-wand"),
      dracoWalks([2, 3], "17.11", "lake-tower", "16.10", "15.10", "south-tower"),
    ),
    teach(tutorialWords.of("heartSquaresGive"), { point: ['.hw-satchel [data-id="pepperup"]'] }),
    teach(tutorialWords.of("someObjectsLie"), { point: ['.hw-satchel [data-id="floo"]'] }),
    teach(tutorialWords.of("rivalDiaryClose"), roll(4, 5)),
    teach(tutorialWords.of("playerWayStops"), walk("south-tower"), { dice: [4, 3, 1, 3, 5, 4] }),
    teach(
      tutorialWords.of("winnerTakesObject"),
      { move: () => ({ type: "steal", loot: "diary" }), point: ['.hw-cloth [data-id="diary"]'] },
      dracoWalks([1, 1], "14.11", "herbology"),
    ),
    teach(tutorialWords.of("missionTurnedGreen"), roll(2, 4)),
    teach(tutorialWords.of("redPennantMarks"), walk("chamber")),
    teach(tutorialWords.of("buttonGivesOdds"), {
      move: () => ({ type: "mission", mission: 6 }),
      point: [".do-mission"],
    }),
    teach(tutorialWords.of("specialObjectServes"), {
      move: () => ({ type: "use", object: "elder-wand" }),
      point: fromHand("elder-wand"),
    }),
    teach(tutorialWords.of("attackHisResistance"), {
      move: () => ({ type: "attack" }),
      point: [".do-attack"],
      dice: [2, 5, 6, 3, 5],
    }),
    teach(tutorialWords.of("attackCardReplaces"), cast("strengthening")),
    teach(tutorialWords.of("heStrikesAfter"), cast("pepperup")),
    teach(
      tutorialWords.of("putObjectsBack"),
      {
        move: (view) => at(moves(view), 0),
        accepts: ({ type }) => type === "put",
        until: ({ phase }) => phase.type === "over",
        point: [".do-go:not([aria-disabled])"],
      },
      dracoWalks([1, 1], "14.11", "south-tower"),
    ),
  ],
};
