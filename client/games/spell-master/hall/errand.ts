import { at } from "#shared/engine/list.ts";
import { type SquareId, squareOf } from "#shared/games/spell-master/content/board.ts";
import { HONOURS_FEE, medalOn } from "#shared/games/spell-master/honours.ts";
import { rivalOn, stepsLeft, trialOn, yearsAlong } from "#shared/games/spell-master/paths.ts";
import { cheapestExam } from "#shared/games/spell-master/rounds.ts";
import type { View } from "#shared/games/spell-master/shapes.ts";
import { moverOf, placeOf } from "#shared/games/spell-master/turn.ts";

/** What stands between the mover and an exam. These read the mover's own view. */
export type Errand =
  "findCard" | "findYears" | "findDesk" | "handIn" | "endTurn" | "saveUp" | "findMedal";

export function yearsLacking(view: View): number {
  const wizard = moverOf(view);
  return cheapestExam(wizard, view.hand, view.round) - wizard.years;
}

export const yearsShortOfHonours = (view: View): number => yearsLacking(view) + HONOURS_FEE;

export function errandOf(view: View): Errand {
  const lacking = yearsLacking(view);
  if (view.options.honours && lacking <= 0 && stepsLeft(view) > 0) {
    if (yearsShortOfHonours(view) > 0) return "saveUp";
    if (medalOn(view, placeOf(moverOf(view))) === 0) return "findMedal";
  }
  if (lacking <= 0 && trialOn(placeOf(moverOf(view)))) return "handIn";
  if (stepsLeft(view) === 0) return "endTurn";
  if (lacking === Infinity) return "findCard";
  return lacking > 0 ? "findYears" : "findDesk";
}

/** Whether a walk ends under a medal, with the years for honours. */
export function paysHonours(view: View, path: readonly SquareId[]): boolean {
  const medal = medalOn(view, at(path, path.length - 1));
  return medal > 0 && isPromising(view, path) && yearsAlong(path) >= yearsShortOfHonours(view);
}

/** Whether a walk ends on an exam that can be paid for, or on a house when a card is lacking. */
export function isPromising(view: View, path: readonly SquareId[]): boolean {
  const end = at(path, path.length - 1);
  const lacking = yearsLacking(view);
  if (lacking === Infinity) return squareOf(end).kind === "house";
  // A duel on the square would take years first.
  return trialOn(end) !== null && rivalOn(view, end) === undefined && yearsAlong(path) >= lacking;
}
