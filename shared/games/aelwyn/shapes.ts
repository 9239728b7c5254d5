import type { Step as EngineStep, Seat } from "#shared/engine/game.ts";
import type { HeroId } from "./content/heroes.ts";
import type { Corner, Point, Spell } from "./content/tower.ts";
import type { Event } from "./events.ts";
import type { Move } from "./move.ts";
import type { Options } from "./options.ts";

export interface Die {
  face: number;
  /** A hexagon's id, or the point where a thrown die stopped on none. */
  at: number | Point;
}

export interface Hero {
  id: HeroId;
  seat: Seat;
  life: number;
  walls: number;
  /** Null when out of play. While the hero is `waiting`, it is last round's die, left in place. */
  die: Die | null;
  /** The hexagon from which its die went out of play, and which it may not take next. */
  left: number | null;
  /** Whether a face-down plaque lies on its sheet. */
  plaque: boolean;
}

export type Rock = "red" | "yellow" | "black";
export type White = "standing" | "guarded" | "fallen";
/** `stirring`: its rock was knocked off, and its spell works again from the next round. */
export type Black = "open" | "sealed" | "stirring";
export type Ending = "sealed" | "pillars_fell" | "heroes_fell";

/** Points for each hero. One that is left out gets none. */
export type Shares = Partial<Record<HeroId, number>>;

export type Phase =
  | { type: "choose"; seat: Seat }
  | { type: "roll"; hero: HeroId }
  | { type: "place"; hero: HeroId; face: number }
  | { type: "wave" }
  | { type: "shot" }
  | { type: "shield" }
  | { type: "heal" }
  | { type: "rock"; rock: Rock }
  | { type: "walls" }
  | { type: "teleport"; hero: HeroId }
  | { type: "carry" }
  | { type: "stay" }
  | { type: "over"; ending: Ending };

/** What became of a hero's die. A `moved` one went by teleport, its own or the Monk's. */
export interface Turn {
  hero: HeroId;
  how: "placed" | "thrown" | "moved" | "rested" | "stayed";
  die: Die | null;
}

/** A round as everyone saw it: how things stood before its first turn, and the turns. */
export interface Page extends Pick<PublicState, "round" | "heroes" | "waiting" | "spells"> {
  turns: Turn[];
}

/** All that lies in plain sight. */
export interface PublicState {
  readonly options: Options;
  seats: number;
  round: number;
  phase: Phase;
  /** Those who take part, in the order of the initiative track. */
  heroes: Hero[];
  /** The white cube. */
  first: HeroId;
  /** Who has yet to play a die this round, in turn. */
  waiting: HeroId[];
  /** Whether anyone has rolled this round. */
  rolled: boolean;
  /** The two d10, from 0 to 99, without the level's reinforcements. */
  wave: number | null;
  /** The attack that met the wave, once damage is dealt: a fallen hero's die then leaves the board. */
  attack: number | null;
  /** `held`: the Archer does not fire this round. `due`: it stayed in place, with its shot. */
  shot: "held" | "due" | null;
  shield: HeroId | null;
  white: Record<Corner, White>;
  black: Record<Spell, Black>;
  /** Under the siege, the cracks since they last brought a white pillar down. */
  cracks: number;
  /** Rocks that the Thief has drawn and not yet dealt with. */
  drawn: Rock[];
  /** This round's dark spells. */
  spells: Spell[];
  /** The black rock's spell, which waits for the next round. */
  omen: Spell | null;
  /** Whether everyone knows who is possessed. */
  exposed: boolean;
  /** The last few rounds that were played with plaques face down, oldest first. */
  chronicle: Page[];
}

export interface State extends PublicState {
  possessed: HeroId | null;
}

export interface View extends PublicState {
  you: Seat | null;
  /** Null also when a hero is possessed and this seat does not know it. */
  possessed: HeroId | null;
}

export type Reason =
  | "wrong_phase"
  | "hero_taken"
  | "someone_must_roll"
  | "no_hexagon"
  | "hexagon_taken"
  | "same_hexagon"
  | "out_of_reach"
  | "too_many_points"
  | "beyond_full_life"
  | "no_plaque"
  | "already_sealed"
  | "already_guarded"
  | "pillar_fallen"
  | "cannot_carry";

export type Step = EngineStep<Event>;

export interface Aelwyn {
  options: Options;
  state: State;
  view: View;
  move: Move;
  event: Event;
  reason: Reason;
}
