import { ending } from "../damage.ts";
import type { PublicState } from "../shapes.ts";
import { isStageId, STAGE_IDS } from "./stages.ts";

export const MOST_STARS = 3;

/** Three with no knock-out, two with one, and one for any other win. None where people set the figures. */
export function starsOf(fight: PublicState): number {
  const { hosted, mode } = fight.options;
  if (hosted || mode === "light" || ending(fight) !== "boss_defeated") return 0;
  return Math.max(1, MOST_STARS - fight.knockOuts);
}

/** A win that counts leads to the next Boss, if there is one. */
export function sequel(fight: PublicState): PublicState["options"] | null {
  const { options } = fight;
  if (!isStageId(options.boss) || starsOf(fight) === 0) return null;
  const boss = STAGE_IDS[STAGE_IDS.indexOf(options.boss) + 1];
  return boss ? { ...options, boss } : null;
}
