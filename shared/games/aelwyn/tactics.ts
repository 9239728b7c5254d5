import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { applyStrike, throwBlind } from "./blind-throw.ts";
import { noteTurn } from "./chronicle.ts";
import { DIE_FACES } from "./content/heroes.ts";
import { settle, whyBarred } from "./hexagons.ts";
import type { Die, Hero, Phase, PublicState, Reason, State, Step } from "./shapes.ts";

/** A roll this low is a critical failure: the die is thrown blind. */
export const FUMBLE = 2;

export function nextTactic({ waiting: [hero] }: PublicState): Phase | null {
  return hero ? { type: "roll", hero } : null;
}

/** Without the corrected rulings, the last to play may not rest if nobody has rolled. */
export function mayRest(tower: PublicState): boolean {
  return tower.options.corrected || tower.rolled || tower.waiting.length > 1;
}

export function rest(state: State, hero: Hero, step: Step): Refused<Reason> {
  if (!mayRest(state)) return refuse("someone_must_roll");
  noteTurn(state, { hero: hero.id, how: "rested", die: null });
  settle(state, hero, null);
  step.emit({ type: "rested", hero: hero.id });
  return undefined;
}

function land(state: State, hero: Hero, die: Die, how: "placed" | "teleported", step: Step): void {
  settle(state, hero, die);
  if (typeof die.at === "number")
    step.emit({ type: how, hero: hero.id, hex: die.at, face: die.face });
  else step.emit({ type: "strayed", hero: hero.id, face: die.face });
  if (!hero.die) step.emit({ type: "lost_footing", hero: hero.id });
}

/** Gives the choice of a hexagon, or null when the die was thrown blind. */
export function roll(state: State, hero: Hero, step: Step): Phase | null {
  state.rolled = true;
  if (!state.spells.includes("demon")) {
    const face = step.chance.die(DIE_FACES);
    step.emit({ type: "rolled", hero: hero.id, face });
    if (face > FUMBLE) return { type: "place", hero: hero.id, face };
  }
  const { strikes, die } = throwBlind(state, hero, step);
  noteTurn(state, { hero: hero.id, how: "thrown", die });
  land(state, hero, die, "placed", step);
  for (const strike of strikes) applyStrike(state, strike, step);
  return null;
}

/** Puts a die on the hexagon of its player's choice. */
export function moveDie(
  state: State,
  hero: Hero,
  die: { face: number; at: number },
  how: "placed" | "teleported",
  step: Step,
): Refused<Reason> {
  const refusal = whyBarred(state, hero, die.at);
  if (refusal) return refusal;
  noteTurn(state, { hero: hero.id, how: how === "placed" ? how : "moved", die });
  land(state, hero, die, how, step);
  return undefined;
}
