import type { Chance } from "#shared/engine/chance.ts";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import { other } from "../field.ts";
import type { Move } from "../move.ts";
import { play } from "../play.ts";
import type { PlainView, State, Telling } from "../shapes.ts";
import { imagine } from "../view.ts";
import { bestReaction, branch, isStillTurn, plans } from "./planner.ts";
import { worth } from "./worth.ts";

export const CANDIDATES = 10;
/** In each round, how many candidates are left and on how many new guesses each is tried. */
const ROUNDS = [
  { candidates: CANDIDATES, guesses: 2 },
  { candidates: 5, guesses: 2 },
  { candidates: 2, guesses: 3 },
];
const TURNS_AHEAD = 2;
const REPLY_WIDTH = 1;
/** So that one guess with a won or lost game does not drown the others. */
const CLAMP = 600;

/** Plays a line while it stays legal, with the foe reacting as well as it can. */
function follow(state: State, seat: Seat, line: readonly Move[], step: Telling): void {
  const { turns } = state;
  for (const move of line) {
    if (play(state, seat, move, step)) return;
    if (state.phase.type === "reaction") play(state, other(seat), bestReaction(state, step), step);
    if (!isStillTurn(state, turns)) return;
  }
}

/** What a line is worth once this turn and the next ones have been played out by the planner. */
function outlook(guess: State, seat: Seat, line: readonly Move[], step: Telling): number {
  let state = branch(guess);
  follow(state, seat, line, step);
  while (state.phase.type === "turn" && state.turns <= guess.turns + TURNS_AHEAD) {
    state = at(plans(state, REPLY_WIDTH, step), 0).state;
  }
  const value = worth(state, seat);
  // The sliver beyond the clamp prefers an earlier win and a later loss.
  return Math.max(-CLAMP, Math.min(CLAMP, value)) + value / 1000;
}

/**
 * The line that does best over guesses at the hidden cards. Every line meets the same guesses, and
 * the worse half is dropped after each round (successive halving).
 */
export function bestLine(view: PlainView, seat: Seat, lines: Move[][], chance: Chance): Move[] {
  const step: Telling = quietStep(chance);
  let left = lines.map((line) => ({ line, total: 0 }));
  for (const { candidates, guesses } of ROUNDS) {
    left = left.slice(0, candidates);
    if (left.every(({ line }) => line[0] === at(left, 0).line[0])) break;
    for (let count = 0; count < guesses; count++) {
      const guess = imagine(view, chance);
      for (const entry of left) entry.total += outlook(guess, seat, entry.line, step);
    }
    left.sort((a, b) => b.total - a.total);
  }
  return at(left, 0).line;
}
