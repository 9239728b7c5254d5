import type { HeroId } from "../content/heroes.ts";
import { chestCost } from "../level.ts";
import type { PublicState, Shares } from "../shapes.ts";

/** What a bot holds things to be worth, in points of life. */
export interface Judgement {
  /** What each hero's life counts for. */
  life: Record<HeroId, number>;
  /** What a point of healing is worth, by the hero who takes it. */
  care: Record<HeroId, number>;
  /** Who comes first in a share-out, as `sensibleShares` takes it. */
  valued: Shares;
  /** The most healing worth giving up to be sure of taking one hero back from a traitor. */
  cure: number;
  /** The cost of a hero at 0, beyond its life. */
  fall: number;
  revival: number;
  wall: number;
  /** For each pip of a die that is kept for the next round. */
  keptPip: number;
  defeat: number;
  /** What a blind throw may do to the pillars. */
  blindThrow: number;
  /** A rest makes the game longer, which the worth of one round does not count. */
  delay: number;
  /** The cost of this damage to a tower that cracks. */
  cracks(damage: number): number;
  /** The worth of the points that are on chests, with the dice that have yet to be played. */
  chests(tower: PublicState): (points: number) => number;
  /** The cost of the dice that lie in a teammate's way. */
  crowding(tower: PublicState): number;
}

/** What a die that is still to be rolled is expected to show. */
export const USUAL_FACE = 7;
const CRACK = 3;
/** The part of a chest that rounding down loses on average. */
const ROUNDING = 0.4;

/** The `normal` bot's: the same prices all game long. The Healer and the Thief count for more. */
export const PLAIN: Judgement = {
  life: { tank: 1, archer: 1, healer: 1.4, thief: 1.4, mage: 1, monk: 1 },
  care: { tank: 1.1, archer: 1.1, healer: 1.1, thief: 1.1, mage: 1.1, monk: 1.1 },
  valued: {},
  cure: 12,
  fall: 0,
  revival: 2.5,
  wall: 0.7,
  keptPip: 0.3,
  defeat: -40,
  blindThrow: 0,
  delay: 4,
  cracks: (damage) => damage * CRACK,
  chests(tower) {
    const cost = chestCost(tower);
    const chest = tower.options.siege ? 10 : 5;
    return tower.waiting.includes("thief")
      ? (points) => ((points + USUAL_FACE) / cost - ROUNDING) * chest
      : (points) => Math.floor(points / cost) * chest;
  },
  crowding: () => 0,
};
