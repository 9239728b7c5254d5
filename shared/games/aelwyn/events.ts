import type { Seat } from "#shared/engine/game.ts";
import type { HeroId } from "./content/heroes.ts";
import type { Corner, Pillar, Point, Spell } from "./content/tower.ts";
import type { Ending, Rock, Shares } from "./shapes.ts";

export interface Strike {
  /** The index in the throw's path at which the die struck. */
  point: number;
  pillar: Pillar;
  /** `held`: a rock took the blow and stayed on. `knocked`: it took the blow and fell. */
  effect: "toppled" | "woke" | "held" | "knocked";
}

export interface Wound {
  hero: HeroId;
  /** Life lost. */
  lost: number;
  /** Walls that absorbed damage and went back to the Mage. */
  walls: number;
}

export type Event =
  | { type: "chose"; seat: Seat; hero: HeroId }
  | { type: "round"; round: number; first: HeroId }
  | { type: "rested"; hero: HeroId }
  | { type: "rolled"; hero: HeroId; face: number }
  /** `face` is null when the die left the board: then its strikes count for nothing. */
  | { type: "thrown"; hero: HeroId; path: Point[]; strikes: Strike[]; face: number | null }
  /** What came of a throw has its own event, so that no log tells it while the die is rolling. */
  | { type: "overshot"; hero: HeroId }
  | { type: "struck"; strikes: Strike[] }
  | { type: "placed"; hero: HeroId; hex: number; face: number }
  | { type: "teleported"; hero: HeroId; hex: number; face: number }
  | { type: "strayed"; hero: HeroId; face: number }
  | { type: "lost_footing"; hero: HeroId }
  | { type: "spell"; spell: Spell }
  | { type: "dealt"; heroes: HeroId[] }
  /** Only at one seat, where nothing is secret. */
  | { type: "possessed"; hero: HeroId }
  | { type: "spared" }
  | { type: "exposed"; hero: HeroId }
  | { type: "wave"; wave: number; foes: number }
  | { type: "held" }
  | { type: "shielded"; hero: HeroId }
  | { type: "attacked"; foes: number; attack: number; damage: number; wounds: Wound[] }
  | { type: "knocked_out"; hero: HeroId }
  /** `cracks` is what the tower has after the event. */
  | { type: "cracked"; added: number; cracks: number }
  | { type: "crumbled"; pillar: Corner; cracks: number }
  | { type: "recovered"; heroes: HeroId[] }
  | { type: "healed"; shares: Shares }
  | { type: "cure"; hero: HeroId; right: boolean }
  | { type: "chests"; points: number; rocks: Rock[] }
  | { type: "sealed"; pillar: Spell }
  | { type: "guarded"; pillar: Corner }
  | { type: "omen"; spell: Spell }
  | { type: "sacrificed"; pillar: Corner }
  | { type: "walled"; shares: Shares }
  | { type: "stayed" }
  | { type: "ended"; ending: Ending; possessed: HeroId | null };
