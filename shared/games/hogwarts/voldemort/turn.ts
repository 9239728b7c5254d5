import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import type { PawnId } from "./content/roles.ts";
import { STONE } from "./content/tokens.ts";
import { duel, meet } from "./meeting.ts";
import { carry, findPawn, hasReturned, isDeathEater, isHero, pawnOf } from "./pawns.ts";
import { ordersOf, turnOf } from "./phase.ts";
import { bringBack } from "./rebirth.ts";
import type { Pawn, PublicState, ReturnStep, Rule, State } from "./shapes.ts";

/** The pawn on whose behalf the next decision is made. */
export function activePawn(sight: PublicState): Pawn | null {
  const { phase } = sight;
  switch (phase.type) {
    case "choose":
    case "over":
      return null;
    case "start":
    case "walk":
    case "place":
      return pawnOf(sight, phase.pawn);
    case "fight":
      return findPawn(sight, at(phase.fight.pawns, phase.fight.go)) ?? null;
    case "hide":
      return pawnOf(sight, phase.hallow === STONE ? "voldemort" : "harry");
    case "final":
      return pawnOf(sight, phase.darkDie === null ? "voldemort" : "harry");
    case "post":
      return pawnOf(sight, "voldemort");
  }
}

export function actorOf(sight: PublicState): Seat | null {
  return sight.phase.type === "choose" ? sight.roles.length : (activePawn(sight)?.seat ?? null);
}

/** The pawns that move this turn: one hero, or all of the dark side. */
export function movers(sight: PublicState): Pawn[] {
  const turn = turnOf(sight);
  return isHero(turn) ? [pawnOf(sight, turn)] : sight.pawns.filter(({ sheet }) => !isHero(sheet));
}

export const diceOf = (sheet: PawnId): number =>
  sheet === "pettigrew" || isDeathEater(sheet) ? 1 : 2;

function beginRound(state: State, step: ReturnStep): void {
  state.round++;
  state.phase = { type: "start", pawn: at(state.pawns, 0).sheet };
  if (state.deadline === null || state.round <= state.deadline) return;
  if (hasReturned(state)) {
    carry(pawnOf(state, "harry"), pawnOf(state, "voldemort").square, "summons", step);
    meet(state, step);
  } else {
    bringBack(state, "countdown", step);
  }
}

/** After a pawn is done: on to the next that has rolled, or else to the next turn. */
export function moveOn(state: State, step: ReturnStep): void {
  const [turn, orders] = [turnOf(state), ordersOf(state)];
  if (orders.length > 0) {
    state.phase = { type: "walk", pawn: turn, orders };
    return;
  }
  state.picked = 0;
  const next = state.pawns[state.pawns.findIndex(({ sheet }) => sheet === turn) + 1];
  if (next && isHero(next.sheet)) state.phase = { type: "start", pawn: next.sheet };
  else beginRound(state, step);
}

export const roll: Rule<"roll"> = {
  offers: () => [{ type: "roll" }],
  fault: (known) => (activePawn(known)?.pinned && known.phase.type === "start" ? "pinned" : null),
  apply(state, _seat, _move, step) {
    if (state.phase.type === "final") return duel(state, state.phase.darkDie, step);
    const die = (): number => step.chance.die(6);
    const orders = movers(state).map(({ sheet }) => ({
      pawn: sheet,
      dice: diceOf(sheet) === 1 ? [die()] : [die(), die()],
    }));
    state.phase = { type: "walk", pawn: turnOf(state), orders };
    step.emit({ type: "rolled", orders });
  },
};
