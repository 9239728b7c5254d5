import { forgetIfSettled } from "./chronicle.ts";
import type { HeroId } from "./content/heroes.ts";
import { SPELLS } from "./content/tower.ts";
import { byInitiative, isStanding } from "./party.ts";
import { pileOf } from "./possession.ts";
import type { PublicState, State, Step } from "./shapes.ts";
import { cast } from "./spells.ts";

/** The dice stay where they are: each is picked up only on its hero's turn. */
export function resetRound(tower: PublicState, first: HeroId): void {
  tower.round++;
  tower.first = first;
  tower.waiting = byInitiative(tower)
    .filter(isStanding)
    .map(({ id }) => id);
  tower.rolled = false;
  tower.wave = null;
  tower.attack = null;
  tower.shield = null;
  tower.spells = [];
  forgetIfSettled(tower);
  for (const hero of tower.heroes) if (!isStanding(hero)) hero.left = null;
  for (const spell of SPELLS) if (tower.black[spell] === "stirring") tower.black[spell] = "open";
}

export function openRound(state: State, first: HeroId, step: Step): void {
  resetRound(state, first);
  step.emit({ type: "round", round: state.round, first });
  if (state.omen) cast(state, state.omen, step);
  if (state.round === pileOf(state).haunted) cast(state, "possession", step);
  state.omen = null;
}

export function stepInitiative(state: State, step: Step): null {
  openRound(state, byInitiative(state)[1]?.id ?? state.first, step);
  return null;
}
