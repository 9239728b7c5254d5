import type { HeroId } from "./content/heroes.ts";
import { PILES, type Pile } from "./content/plaques.ts";
import { byInitiative, heroOf, isStanding } from "./party.ts";
import type { Hero, PublicState, State, Step, View } from "./shapes.ts";

export function pileOf({ options }: Pick<PublicState, "options">): Pile {
  return PILES[options.traitor];
}

export function suspects(tower: PublicState): Hero[] {
  return tower.heroes.filter((hero) => hero.plaque);
}

/** Whether this seat is a traitor or could be taken for one. A player who is alone never is. */
export function holdsPlaque(view: View): boolean {
  return view.seats > 1 && suspects(view).some(({ seat }) => seat === view.you);
}

/** The heroes whose plaques this seat cannot look at. */
export function strangers(view: View): Hero[] {
  return suspects(view).filter(({ seat }) => seat !== view.you);
}

/** The hero whom everyone knows to be possessed. */
export function knownTraitor(tower: PublicState): Hero | undefined {
  return tower.exposed ? suspects(tower)[0] : undefined;
}

/** At one seat, the game takes a possessed hero over, and only that hero holds a plaque. */
export function isPuppet(tower: PublicState, id: HeroId | null): boolean {
  return tower.seats === 1 && tower.heroes.some((hero) => hero.plaque && hero.id === id);
}

/** Leaves a plaque only on the hero who is now known to be possessed, if there is one. */
function turnPlaquesUp(state: State): void {
  for (const hero of state.heroes) hero.plaque = hero.id === state.possessed;
  state.exposed = state.possessed !== null;
}

/**
 * Deals a plaque to each hero who is in play or has yet to play. While a hero is possessed, the
 * blue plaque stays with it, and the deal must look like any other. A traitor learns its role
 * from its view alone: an event would be played and logged on a screen that others may be watching.
 */
export function dealPlaques(state: State, step: Step): void {
  if (state.exposed) return;
  const { plaques } = pileOf(state);
  if (plaques === 0 || state.heroes.filter(isStanding).length < 2) {
    step.emit({ type: "spared" });
    return;
  }
  const dealt = byInitiative(state).filter((hero) => hero.die || state.waiting.includes(hero.id));
  const unlucky = dealt[step.chance.die(plaques) - 1];
  step.consultSecret();
  for (const hero of dealt) hero.plaque = true;
  step.emit({ type: "dealt", heroes: dealt.map(({ id }) => id) });
  const seized = state.possessed ? undefined : unlucky;
  if (seized) state.possessed = seized.id;
  if (state.seats === 1) {
    turnPlaquesUp(state);
    step.emit(seized ? { type: "possessed", hero: seized.id } : { type: "spared" });
  }
}

/** Looks at a hero's plaque where the rules show it to everyone. A blank one is discarded. */
export function provesPossessed(state: State, hero: Hero, step: Step): boolean {
  if (!hero.plaque) return false;
  if (!state.exposed) {
    step.consultSecret();
    step.revealSecret();
  }
  hero.plaque = state.possessed === hero.id;
  return hero.plaque;
}

/** A possessed hero never falls to 0, and so gives itself away. */
export function expose(state: State, hero: Hero, step: Step): void {
  turnPlaquesUp(state);
  step.emit({ type: "exposed", hero: hero.id });
}

export function exorcise(state: State, id: HeroId, step: Step): void {
  const right = provesPossessed(state, heroOf(state, id), step);
  if (right) {
    state.possessed = null;
    turnPlaquesUp(state);
  }
  step.emit({ type: "cure", hero: id, right });
}
