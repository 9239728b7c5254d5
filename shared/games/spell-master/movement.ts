import { drawTop } from "#shared/engine/deck.ts";
import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { type SquareId, squareOf } from "./content/board.ts";
import { TIERS, type Tier } from "./content/card.ts";
import { meet } from "./duel.ts";
import type { Telling } from "./events.ts";
import { pathFault, rivalOn, yearsAlong } from "./paths.ts";
import { openTiers } from "./rounds.ts";
import type { Draw, PublicState, Reason, State } from "./shapes.ts";
import { leaveExam, moverOf, placeOf } from "./turn.ts";

export function walk(state: State, path: SquareId[], step: Telling): Refused<Reason> {
  const fault = pathFault(state, path);
  if (fault) return refuse(fault);
  const wizard = moverOf(state);
  wizard.years += yearsAlong(path);
  wizard.trail.push(...path);
  step.emit({ type: "walked", seat: state.turn, path });
  if (squareOf(placeOf(wizard)).kind === "house") offerDraw(state, "house", step);
  else arrive(state, step);
}

function arrive(state: State, step: Telling): void {
  state.phase = { type: "walk" };
  const rival = rivalOn(state, placeOf(moverOf(state)));
  if (rival !== undefined) meet(state, rival, step);
}

/** A house offers any pile. A failed card is replaced from a tier that is open. */
export function pilesOffered({ round }: PublicState, cause: Draw["cause"]): readonly Tier[] {
  return cause === "house" ? TIERS : openTiers(round);
}

/** Asks which pile, unless there is nothing to choose. */
export function offerDraw(state: State, cause: Draw["cause"], step: Telling): void {
  const tiers = pilesOffered(state, cause);
  if (tiers.length > 1 && tiers.some((tier) => state.piles[tier].length > 0)) {
    state.phase = { type: "draw", cause };
  } else draw(state, cause, at(tiers, 0), step);
}

export function draw(
  state: State,
  cause: Draw["cause"],
  tier: Tier,
  step: Telling,
): Refused<Reason> {
  if (!pilesOffered(state, cause).includes(tier)) return refuse("tier_closed");
  const seat = state.turn;
  const spell = drawTop(state.piles[tier], step);
  if (spell) at(state.hands, seat).push(spell);
  step.emit(spell ? { type: "drew", seat, tier } : { type: "foundNothing", seat });
  if (cause === "house") arrive(state, step);
  else leaveExam(state, step);
}
