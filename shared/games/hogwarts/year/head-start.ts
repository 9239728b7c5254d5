import type { PublicState } from "./shapes.ts";
import { membersOf } from "./teams.ts";

/** From the fourth seat on, the nearest objects are gone and the way in is crowded. */
const EARLY_SEATS = 3;
export const LATE_SEAT_POINTS = 5;
/** A third teammate fetches objects and sits exams all year, so a longer year makes up for more. */
export const SHORT_TEAM_POINTS = { quick: 50, classic: 70, long: 90 } as const;

/** The points that a team starts with. The first team is always among the largest. */
export function headStart(sight: Pick<PublicState, "options" | "seats">, team: number): number {
  if (!sight.options.evenChances) return 0;
  if (membersOf(sight, team).length < membersOf(sight, 0).length)
    return SHORT_TEAM_POINTS[sight.options.length];
  return Math.max(0, team + 1 - EARLY_SEATS) * LATE_SEAT_POINTS;
}
