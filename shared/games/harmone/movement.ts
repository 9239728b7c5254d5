import { declareAttack } from "./combat.ts";
import { fighterAt, other, rivalOf, type Square, squaresAhead } from "./field.ts";
import { settle } from "./settle.ts";
import type { Fighter, PublicState, Reason, State, Telling } from "./shapes.ts";

export function whyNotMove(arena: PublicState, fighter: Fighter, to: Square): Reason | null {
  if (rivalOf(arena, fighter)) return "pinned";
  if (fighter.stunned) return "stunned";
  if (!squaresAhead(fighter).includes(to)) return "not_ahead";
  if (!fighterAt(arena, fighter.seat, to)) return null;
  return fighterAt(arena, other(fighter.seat), to) ? "one_on_one" : "blocked";
}

export function moveFighter(state: State, fighter: Fighter, to: Square, step: Telling): void {
  const { seat, card } = fighter;
  fighter.square = to;
  step.emit({ type: "moved", seat, card, to });
  // Leaving an aura behind can eliminate the fighter before it strikes.
  settle(state, seat, step);
  if (state.phase.type === "turn" && state.fighters.includes(fighter)) {
    declareAttack(state, fighter, true, step);
  }
}
