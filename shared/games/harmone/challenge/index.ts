import type { Plan, Setter, Work } from "#shared/engine/challenge.ts";
import { type Stream, seeded } from "#shared/engine/chance.ts";
import { copyState } from "#shared/engine/json.ts";
import { at } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import { harmone } from "../index.ts";
import type { Move } from "../move.ts";
import { turnMoves } from "../moves.ts";
import type { Harmone, State, Telling } from "../shapes.ts";
import { draft, TURN } from "./position.ts";

const FEWEST_MOVES = 3;
/** Of the games of someone who picks each move by lot. */
const MOST_WON_AT_RANDOM = 0.01;
/** A turn with more positions than this is passed over: it would be slow to search, and to solve. */
const MOST_POSITIONS = 1500;

/** The rival can only get a card by recovering a fighter, and a fighter is no reaction. */
const PASS: Move = { type: "pass" };

interface Search {
  chance: Stream;
  step: Telling;
  positions: number;
  shortest: Move[] | null;
  /** How likely moves picked by lot are to win. */
  odds: number;
}

function isFit({ positions, shortest, odds }: Search): boolean {
  const isShort = shortest !== null && shortest.length < FEWEST_MOVES;
  return !isShort && positions <= MOST_POSITIONS && odds <= MOST_WON_AT_RANDOM;
}

/** Tries every way to go on with the turn, until the position is seen to be unfit. */
function* explore(search: Search, state: State, line: Move[], odds: number): Work<void> {
  const moves = turnMoves(state, 0, at(state.sides, 0).hand, false);
  for (const move of moves) {
    if (move.type === "end" || !isFit(search)) continue;
    const next = copyState(state);
    const { drawn } = search.chance;
    harmone.play(next, 0, move, search.step);
    if (next.phase.type === "reaction") harmone.play(next, 1, PASS, search.step);
    search.positions++;
    // A win that needs luck cannot be worked out.
    if (search.chance.drawn > drawn) continue;
    if (harmone.outcome(next)?.winners.includes(0)) {
      search.odds += odds / moves.length;
      if (line.length + 1 < (search.shortest?.length ?? Infinity))
        search.shortest = [...line, move];
    } else if (next.phase.type === "turn" && next.turns === TURN) {
      yield* explore(search, next, [...line, move], odds / moves.length);
    }
  }
  yield;
}

function* plan(start: State): Work<Plan<Harmone> | null> {
  const chance = seeded("search");
  const search: Search = { chance, step: quietStep(chance), positions: 0, shortest: null, odds: 0 };
  yield* explore(search, start, [], 1);
  const line = search.shortest;
  if (!isFit(search) || !line?.some((move) => "card" in move)) return null;
  let played = 0;
  return () => at(line, played++);
}

export const setter: Setter<Harmone> = {
  game: harmone,
  seats: 2,
  draft,
  plan,
  cutOff: ({ turns }) => (turns > TURN ? [] : null),
  rival: () => PASS,
};
