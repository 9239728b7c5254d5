import { ending } from "../damage.ts";
import type { PublicState } from "../shapes.ts";

export const MOST_STARS = 3;

/** Three with no knock-out, two with one, and one for any other win. None where people set the figures. */
export function starsOf(fight: PublicState): number {
  const { hosted, mode } = fight.options;
  if (hosted || mode === "light" || ending(fight) !== "boss_defeated") return 0;
  return Math.max(1, MOST_STARS - fight.knockOuts);
}
