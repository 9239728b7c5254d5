import { distance, type SquareId } from "#shared/games/hogwarts/core/map.ts";

/** Of the squares that a move can end on, those that leave the least way to a goal, if they shorten it. */
export function nearestTo(
  goals: readonly SquareId[],
  from: SquareId,
  ends: readonly SquareId[],
): SquareId[] {
  const left = (id: SquareId): number => Math.min(...goals.map((goal) => distance(id, goal)));
  const least = Math.min(...ends.map(left));
  return least < left(from) ? ends.filter((end) => left(end) === least) : [];
}

/** Of more lit squares than this, a phone shows less than half. */
const FEW = 30;

/** The lit squares to frame: all of them if they are few, and otherwise those that are starred. */
export function worthFraming(
  lit: readonly SquareId[],
  starred: readonly SquareId[],
): readonly SquareId[] {
  return new Set(lit).size > FEW && starred.length > 0 ? starred : lit;
}
