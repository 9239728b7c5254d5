import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { remove } from "#shared/engine/list.ts";
import { noteTurn } from "./chronicle.ts";
import type { HeroId } from "./content/heroes.ts";
import { isOn, score } from "./dice.ts";
import { heroOf } from "./party.ts";
import type { Hero, Phase, PublicState, Reason, State, Step } from "./shapes.ts";
import { moveDie } from "./tactics.ts";

// The dice that open a round without a roll: teleports first, then the Archer's held shot.

/** The score from which the Monk teleports a second die. */
export const CARRYING_SCORE = 10;

export function nextTeleport(state: PublicState): Phase | null {
  const hero = state.waiting.find((id) => isOn(state, heroOf(state, id), "teleport"));
  return hero ? { type: "teleport", hero } : null;
}

/** The dice that are still where last round left them. */
export function passengers(tower: PublicState): Hero[] {
  return tower.heroes.filter((hero) => hero.die && tower.waiting.includes(hero.id));
}

/** Asked before the Monk moves, since its doubling mark counts towards the score. */
export function carriesAnother(tower: PublicState, hero: Hero): boolean {
  return hero.id === "monk" && score(tower, hero) >= CARRYING_SCORE && passengers(tower).length > 1;
}

export function teleport(state: State, id: HeroId, hex: number, step: Step): Refused<Reason> {
  const hero = passengers(state).find((each) => each.id === id);
  if (!hero?.die) return refuse("cannot_carry");
  return moveDie(state, hero, { face: hero.die.face, at: hex }, "teleported", step);
}

export function offerStay(state: PublicState): Phase | null {
  const held = state.shot === "held";
  state.shot = null;
  return held && state.waiting.includes("archer") ? { type: "stay" } : null;
}

export function stay(state: State, step: Step): void {
  noteTurn(state, { hero: "archer", how: "stayed", die: heroOf(state, "archer").die });
  state.shot = "due";
  remove(state.waiting, "archer");
  step.emit({ type: "stayed" });
}
