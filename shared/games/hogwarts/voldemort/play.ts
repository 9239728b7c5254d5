import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import type { Move } from "./move.ts";
import { faultOf, moverOf, movesOf, RULES } from "./moves.ts";
import type { MoveOf, Reason, ReturnStep, Rule, State } from "./shapes.ts";

function apply<Type extends Move["type"]>(
  state: State,
  move: MoveOf<Type> & { type: Type },
  step: ReturnStep,
): void {
  const rule: Rule<Type> = RULES[move.type];
  rule.apply(state, moverOf(state), move, step);
}

export function play(state: State, move: Move, step: ReturnStep): Refused<Reason> {
  const fault = faultOf(state, move);
  if (fault) return refuse(fault);
  apply(state, move, step);

  // A choice with one answer is made for the player. In these phases everyone can see that it is.
  while (state.phase.type === "choose" || state.phase.type === "place") {
    const [only, other] = movesOf(state);
    if (!only || other) break;
    apply(state, only, step);
  }
  return undefined;
}
