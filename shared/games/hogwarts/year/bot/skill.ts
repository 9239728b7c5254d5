import type { Level } from "#shared/engine/game.ts";

/** How a bot weighs things. Worth is counted in steps, and a turn is about seven. */
export interface Skill {
  /** How much chance may add to a square's worth. It also breaks any loop. */
  whim: number;
  /** By how many standard deviations its rough sum must favour it before it starts a mission. */
  caution: number;
  /** The worth of a house point. */
  point: number;
  /** The points that it expects of a book, once the way to its exam is counted. */
  book: number;
  /** How much a step counts while it has nothing to fetch. */
  drift: number;
  /** Whether it judges a mission by the whole round trip, and by all its points. */
  foresight: boolean;
}

const NORMAL: Skill = {
  whim: 4,
  caution: -0.55,
  point: 0.6,
  book: 7,
  drift: 0.6,
  foresight: false,
};

export const SKILLS: Record<Level, Skill> = {
  random: { ...NORMAL, whim: 6 },
  normal: NORMAL,
  strong: { whim: 0.5, caution: 0.5, point: 0.35, book: 4, drift: 1, foresight: true },
};
