import { distance } from "../../../core/map.ts";
import { STONE, WAND } from "../../content/tokens.ts";
import { VICTORS, verdictOf } from "../../meeting.ts";
import { hasReturned, pawnOf, sideOf } from "../../pawns.ts";
import { endOf, meetingOn, type WalkMove } from "../../routes.ts";
import type { Pawn, PublicState } from "../../shapes.ts";
import { standing } from "../goals.ts";
import { GAME } from "../route.ts";
import { chanceToCover } from "./ground.ts";

/** In steps: being caught for certain next turn, and the turn after. */
const CAUGHT = [30, 5] as const;
const USUAL_STRIDE = 8;

/** What a move is worth to Harry or Voldemort: a meeting now, or the risk of a lost one next turn. */
export function meetingWorth(sight: PublicState, pawn: Pawn, move: WalkMove): number {
  if (!hasReturned(sight)) return 0;
  const loses = (...more: string[]): boolean => {
    const verdict = verdictOf(sight, [...move.take, ...more]);
    const victor = verdict && VICTORS[verdict];
    return victor !== null && victor !== sideOf(pawn.sheet);
  };
  if (meetingOn(sight, pawn, move.path, move.take)) return loses() ? -GAME : GAME;

  const hunter = pawnOf(sight, pawn.sheet === "harry" ? "voldemort" : "harry");
  const hallow = pawn.sheet === "harry" ? WAND : STONE;
  if (!loses(hallow)) return 0;
  const bearer = sight.pawns.find(({ tokens }) => tokens.includes(hallow));
  const through = sight.lying[hallow] ?? standing(bearer ?? hunter);
  const gap = distance(standing(hunter), through) + distance(through, endOf(move));
  const next = chanceToCover(hunter.sheet, gap);
  return -CAUGHT[0] * next - CAUGHT[1] * chanceToCover(hunter.sheet, gap - USUAL_STRIDE);
}
