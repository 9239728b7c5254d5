import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { endOnCount, MOST_TURNS, nobodyCanAct, QUIET_TURNS } from "./ending.ts";
import { other } from "./field.ts";
import type { PublicState, State, Telling } from "./shapes.ts";

export const ACTIONS = 3;

export function startTurn(state: State, seat: Seat, step: Telling): void {
  const { actions } = at(state.sides, seat);
  state.turn = seat;
  state.turns++;
  state.returns = 0;
  step.emit(actions === ACTIONS ? { type: "turn", seat } : { type: "turn", seat, actions });
  if (actions === 0) endTurn(state, step);
}

/** What lapses at the end of a seat's turn. */
export function lapse(arena: PublicState, seat: Seat): void {
  at(arena.sides, seat).actions = ACTIONS;
  for (const fighter of arena.fighters) {
    fighter.roused = 0;
    if (fighter.struck.length > 0) fighter.struck = [];
    if (fighter.seat === seat) fighter.stunned = false;
  }
}

export function endTurn(state: State, step: Telling): void {
  lapse(state, state.turn);
  if (state.turns - state.stirred >= QUIET_TURNS) endOnCount(state, "stalled");
  else if (state.turns >= MOST_TURNS) endOnCount(state, "turn_limit");
  else startTurn(state, other(state.turn), step);
}

/** After an action: the turn ends by itself with the last one, whatever the hand holds. */
export function carryOn(state: State, step: Telling): void {
  if (state.phase.type !== "turn") return;
  if (nobodyCanAct(state, step)) endOnCount(state, "exhausted");
  else if (at(state.sides, state.turn).actions === 0) endTurn(state, step);
}
