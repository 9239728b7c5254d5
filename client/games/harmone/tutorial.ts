import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import { at } from "#shared/engine/list.ts";
import type { CardId } from "#shared/games/harmone/cards.ts";
import { forward, type Square } from "#shared/games/harmone/field.ts";
import type { Move } from "#shared/games/harmone/move.ts";
import type { Harmone, Side, State } from "#shared/games/harmone/shapes.ts";
import { tutorialWords } from "./words/tutorial.ts";

const place = (card: CardId, square: Square): Move => ({ type: "place", card, square });
const step = (from: Square, to: Square): Move => ({ type: "move", from, to });
const END: Move = { type: "end" };
const PASS: Move = { type: "pass" };

const CARD = [".harmone-hand .lit", ".harmone-mark, .cast"];
const FIGHTER = [".harmone-token.lit", ".harmone-mark"];
const ACTIONS = [".harmone-strip.near .harmone-pips"];
const BUTTON = [".harmone-strip.near > .button"];

/** Walks the learner's only fighter straight ahead, as far as a square. */
function walkTo(square: Square): Pick<Lesson<Harmone>, "point" | "move" | "until"> {
  return {
    point: FIGHTER,
    move({ field }) {
      const from = field.find(({ seat }) => seat === 0)?.square ?? 0;
      return step(from, from + forward(0));
    },
    until: ({ field }) => field.some((each) => each.seat === 0 && each.square === square),
  };
}

/** `next` are the cards to be drawn, in order. */
function deal(side: Side, victory: CardId, hand: CardId[], next: CardId[]): void {
  const rest = side.list.filter((card) => ![victory, ...hand, ...next].includes(card));
  Object.assign(side, { victories: [victory], hand, deck: [...rest, ...next.toReversed()] });
}

function arrange(state: State): void {
  deal(
    at(state.sides, 0),
    "wisp",
    ["salamander", "backfire", "lava-bat"],
    ["fireball", "fire-archer"],
  );
  deal(at(state.sides, 1), "dolphin", ["penguin", "polar-bear", "nautilus"], []);
  Object.assign(state, { phase: { type: "turn" }, turn: 0, turns: 1 });
}

const lessons: Lesson<Harmone>[] = [
  {
    text: tutorialWords.of("runFighterInto"),
    point: [".harmone-strip.near .trophies"],
  },
  {
    text: tutorialWords.of("goldBeadsThree"),
    point: ACTIONS,
  },
  {
    text: tutorialWords.of("tapSalamanderThen"),
    point: CARD,
    move: () => place("salamander", 0),
  },
  {
    text: tutorialWords.of("canMoveOnce"),
    point: FIGHTER,
    move: () => step(0, 4),
  },
  {
    text: tutorialWords.of("keepsLaneMove"),
    ...walkTo(7),
    replies: [place("penguin", 13), step(13, 10), END],
  },
  {
    text: tutorialWords.of("penguinBarsWay"),
    point: [".harmone-token.far .harmone-figures"],
  },
  {
    text: tutorialWords.of("moveOntoStarting"),
    ...walkTo(10),
    replies: [PASS],
  },
  {
    text: tutorialWords.of("hpLeftNeither"),
    point: [".harmone-token.far .hp"],
  },
  {
    text: tutorialWords.of("noCardComes"),
    point: [".deck.lit"],
    move: () => ({ type: "draw" }),
  },
  {
    text: tutorialWords.of("strategyThrowFireball"),
    point: CARD,
    move: () => ({ type: "play", card: "fireball", target: 10 }),
    replies: [place("polar-bear", 14), step(14, 11)],
  },
  {
    text: tutorialWords.of("baseAheadEmpty"),
    point: FIGHTER,
    move: () => step(10, 13),
  },
  {
    text: tutorialWords.of("guardBaseAgainst"),
    point: CARD,
    move: () => ({ type: "place", card: "fire-archer", square: 2, target: 11 }),
    replies: [step(11, 8), step(8, 5), step(5, 2)],
  },
  {
    text: tutorialWords.of("bearAttacksCard"),
    point: CARD,
    move: () => ({ type: "play", card: "backfire" }),
  },
  {
    text: tutorialWords.of("heFellBefore"),
    point: ACTIONS,
  },
  {
    text: tutorialWords.of("runTwoSquares"),
    ...walkTo(8),
    replies: [place("nautilus", 14), END],
  },
  {
    text: tutorialWords.of("guardStandsBase"),
    ...walkTo(14),
  },
  {
    text: tutorialWords.of("armourHeldBut"),
    point: BUTTON,
    move: () => END,
    replies: [{ type: "attack", square: 14 }, END],
  },
  {
    text: tutorialWords.of("askedEvenNo"),
    point: BUTTON,
    move: () => PASS,
  },
  {
    text: tutorialWords.of("attackActionTap"),
    point: FIGHTER,
    move: () => ({ type: "attack", square: 14 }),
  },
];

export const tutorial: Tutorial<Harmone> = {
  options: { starters: ["ember", "tide"] },
  seats: 2,
  seed: "harmone",
  arrange,
  lessons,
};
