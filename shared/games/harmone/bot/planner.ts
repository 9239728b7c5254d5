import type { Seat } from "#shared/engine/game.ts";
import { at, best } from "#shared/engine/list.ts";
import type { CardId } from "../cards.ts";
import { other } from "../field.ts";
import type { Move } from "../move.ts";
import { reactionMoves, turnMoves } from "../moves.ts";
import { play } from "../play.ts";
import type { Fighter, Side, State, Telling } from "../shapes.ts";
import { worth } from "./worth.ts";

/** The rest of a turn: its moves, where they lead if the foe never reacts, and what that is worth. */
export interface Plan {
  moves: Move[];
  state: State;
  worth: number;
}

const END: Move = { type: "end" };
const PASS: Move = { type: "pass" };
/** With cards that give actions back, a turn can be longer than is worth planning. */
const LONGEST_PLAN = 6;
/** Twice what our own cards give. It bounds the thinking that a custom set can cause. */
const MOST_BRANCHES = 80;

// Fields are named one by one because that is several times quicker than spreading.
function copyFighter(fighter: Fighter): Fighter {
  const { seat, card, square, damage, attack, hp, roused, stunned, struck } = fighter;
  return { seat, card, square, damage, attack, hp, roused, stunned, struck };
}

function copySide({ actions, discards, victories, list, deck, hand }: Side): Side {
  return {
    actions,
    discards: discards.slice(),
    victories: victories.slice(),
    list,
    deck: deck.slice(),
    hand: hand.slice(),
  };
}

/** A copy that shares what a move replaces but never changes: lists, phases and `struck`. */
export function branch(state: State): State {
  const { options, phase, turn, turns, stirred, returns } = state;
  return {
    options,
    phase,
    turn,
    turns,
    stirred,
    returns,
    fighters: state.fighters.map(copyFighter),
    sides: state.sides.map(copySide),
  };
}

function after(state: State, seat: Seat, move: Move, step: Telling): State {
  const next = branch(state);
  play(next, seat, move, step);
  return next;
}

export function isStillTurn(state: State, turns: number): boolean {
  return state.phase.type === "turn" && state.turns === turns;
}

/** A plan may not count on the cards that it draws, which are only a guess. */
function sureMoves(state: State, known: readonly CardId[]): Move[] {
  const { hand, deck } = at(state.sides, state.turn);
  const held = hand.filter((card) => known.includes(card));
  const all = turnMoves(state, state.turn, held, deck.length > 0);
  return all.length > MOST_BRANCHES ? [...all.slice(0, MOST_BRANCHES), END] : all;
}

/** Ways to play out the turn, best first, by a beam search that keeps `width` at each action. */
export function plans(start: State, width: number, step: Telling): Plan[] {
  const { turn: seat, turns } = start;
  const known = at(start.sides, seat).hand;
  const finished: Plan[] = [];
  let beam: Plan[] = [{ moves: [], state: start, worth: 0 }];
  for (let length = 1; beam.length > 0; length++) {
    const open: Plan[] = [];
    for (const plan of beam) {
      for (const move of length < LONGEST_PLAN ? sureMoves(plan.state, known) : [END]) {
        const state = after(plan.state, seat, move, step);
        if (state.phase.type === "reaction") play(state, other(seat), PASS, step);
        const longer = { moves: [...plan.moves, move], state, worth: worth(state, seat) };
        (isStillTurn(state, turns) ? open : finished).push(longer);
      }
    }
    beam = distinctBest(open, width);
  }
  return distinctBest(finished, width);
}

/** Plans of equal worth are nearly always the same moves in another order, or their mirror. */
function distinctBest(candidates: Plan[], count: number): Plan[] {
  const kept: Plan[] = [];
  for (const plan of candidates) {
    let place = kept.length;
    while (place > 0 && at(kept, place - 1).worth < plan.worth) place--;
    if (place >= count || (place > 0 && at(kept, place - 1).worth === plan.worth)) continue;
    kept.splice(place, 0, plan);
    if (kept.length > count) kept.pop();
  }
  return kept;
}

/** The answer to a declared attack that leaves the best position. */
export function bestReaction(state: State, step: Telling): Move {
  const seat = other(state.turn);
  const answers = reactionMoves(state, seat, at(state.sides, seat).hand);
  if (answers.length === 1) return PASS;
  return best(answers, (move) => worth(after(state, seat, move, step), seat));
}
