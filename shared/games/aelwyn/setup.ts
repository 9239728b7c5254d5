import type { Refused } from "#shared/engine/game.ts";
import { refuse, type Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { FULL_LIFE, HERO_IDS, type HeroId } from "./content/heroes.ts";
import { openRound } from "./initiative.ts";
import type { Options } from "./options.ts";
import { findHero } from "./party.ts";
import type { Phase, PublicState, Reason, State, Step } from "./shapes.ts";

export function emptyTower(options: Options, seats: number): State {
  return {
    options,
    seats,
    round: 0,
    phase: { type: "choose", seat: 0 },
    heroes: [],
    first: "tank",
    waiting: [],
    rolled: false,
    wave: null,
    attack: null,
    shot: null,
    shield: null,
    white: { nw: "standing", ne: "standing", se: "standing", sw: "standing" },
    black: { silence: "open", berserk: "open", demon: "open", possession: "open" },
    cracks: 0,
    drawn: [],
    spells: [],
    omen: null,
    exposed: false,
    chronicle: [],
    possessed: null,
  };
}

export function unchosen(tower: PublicState): HeroId[] {
  return HERO_IDS.filter((id) => !findHero(tower, id));
}

export function enlist(tower: PublicState, seat: Seat, id: HeroId): void {
  tower.heroes.push({ id, seat, life: FULL_LIFE, walls: 0, die: null, left: null, plaque: false });
  tower.heroes.sort((left, right) => HERO_IDS.indexOf(left.id) - HERO_IDS.indexOf(right.id));
}

export function choose(state: State, seat: Seat, hero: HeroId, step: Step): Refused<Reason> {
  if (findHero(state, hero)) return refuse("hero_taken");
  enlist(state, seat, hero);
  step.emit({ type: "chose", seat, hero });
  return undefined;
}

/** The seats choose heroes in turn, for as long as there is a choice. Then the first round opens. */
export function muster(state: State, step: Step): Phase | null {
  const size = state.options.heroes === "all" ? HERO_IDS.length : state.seats;
  while (state.heroes.length < size) {
    const seat = state.heroes.length % state.seats;
    const free = unchosen(state);
    if (state.seats === 1 && size > 1) enlist(state, seat, at(free, 0));
    else if (free.length === 1) choose(state, seat, at(free, 0), step);
    else return { type: "choose", seat };
  }
  openRound(state, at(state.heroes, 0).id, step);
  return null;
}
