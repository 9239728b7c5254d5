import { remove } from "#shared/engine/list.ts";
import type { SquareId } from "../core/map.ts";
import { HIDING_PLACES, type Horcrux } from "./content/tokens.ts";
import { startCountdown } from "./meeting.ts";
import { carry, findPawn, heroesOf, isArmed, pawnOf } from "./pawns.ts";
import { turnOf } from "./phase.ts";
import { voldemortsLife } from "./rebirth.ts";
import type { Pawn, PublicState, Reason, ReturnStep, Rule, State } from "./shapes.ts";
import { moveOn } from "./turn.ts";

/** The only Horcrux in the second annex. */
export const FAR_HORCRUX = "locket";
/** Of the 36 pairs of dice, the hero's is the higher in 15. */
export const STRIKE_ODDS = 15 / 36;

export function horcruxOn({ horcruxes }: PublicState, id: SquareId): Horcrux | null {
  return horcruxes.find((horcrux) => HIDING_PLACES[horcrux] === id) ?? null;
}

export function strikeFault(sight: PublicState, pawn: Pawn): Reason | null {
  if (!horcruxOn(sight, pawn.square)) return "wrong_square";
  return isArmed(pawn) ? null : "no_weapon";
}

function destroy(state: State, horcrux: Horcrux, step: ReturnStep): void {
  remove(state.horcruxes, horcrux);
  const voldemort = findPawn(state, "voldemort");
  if (voldemort) voldemort.life = voldemortsLife(state);
  for (const hero of heroesOf(state)) {
    if (hero.square !== HIDING_PLACES[horcrux]) continue;
    hero.pinned = false;
    if (hero.back) carry(hero, hero.back, "back", step);
  }
  startCountdown(state, step);
}

/** The hero's die must beat the dark side's. Either way the turn ends. */
export function rollAgainstHorcrux(state: State, step: ReturnStep): void {
  const hero = pawnOf(state, turnOf(state));
  const horcrux = horcruxOn(state, hero.square);
  if (!horcrux) throw new Error(`No Horcrux on ${hero.square}`);
  const dice: [number, number] = [step.chance.die(6), step.chance.die(6)];
  const destroyed = dice[0] > dice[1];
  step.emit({ type: "struck", pawn: hero.sheet, horcrux, dice, destroyed });
  if (destroyed) destroy(state, horcrux, step);
  else hero.pinned = true;
  moveOn(state, step);
}

export const strike: Rule<"strike"> = {
  offers: () => [{ type: "strike" }],
  fault: (known) => strikeFault(known, pawnOf(known, turnOf(known))),
  apply: (state, _seat, _move, step) => rollAgainstHorcrux(state, step),
};
