import { best, range } from "#shared/engine/list.ts";
import type { Box, Point } from "#shared/games/hogwarts/core/content/scenery.ts";
import type { SquareId } from "#shared/games/hogwarts/core/map.ts";
import { around, overlap, pointOf } from "./geometry.ts";

// Where pawns and their banners stand, so that none of them hides a name.

/** With its rim, as `ink-map.css` draws it. */
export const PAWN_RADIUS = 39;
/** Pawns that share a square overlap, but show this much of each. */
const ELBOW_ROOM = 30;
const BANNER = { letter: 15, margin: 36, widest: 260, height: 38 };

/** Steps aside from a square's middle, the shortest first. */
const ASIDE: Point[] = range(25 * 25)
  .map((index): Point => [((index % 25) - 12) * 8, (Math.floor(index / 25) - 12) * 8])
  .sort(([x, y], [otherX, otherY]) => Math.hypot(x, y * 1.1) - Math.hypot(otherX, otherY * 1.1));

export function gapTo([x, y]: Point, box: Box): number {
  const across = Math.max(box.x - x, 0, x - box.x - box.width);
  return Math.hypot(across, Math.max(box.y - y, 0, y - box.y - box.height));
}

/** For a pawn on each of these squares, the nearest point that is clear of the writing. */
export function standings(squares: readonly SquareId[], writing: readonly Box[]): Point[] {
  const taken: Point[] = [];
  for (const id of squares) {
    const middle = pointOf(id);
    const near = writing.filter((box) => gapTo(middle, box) < 200);
    const shifted = ([x, y]: Point): Point => [middle[0] + x, middle[1] + y];
    const isFree = (point: Point): boolean =>
      near.every((box) => gapTo(point, box) >= PAWN_RADIUS) &&
      taken.every(([x, y]) => Math.hypot(x - point[0], y - point[1]) >= ELBOW_ROOM);
    taken.push(shifted(ASIDE.find((step) => isFree(shifted(step))) ?? [0, 0]));
  }
  return taken;
}

/** Where a pawn's banner flies, away from other pawns if it can. Null if it would hide a name anywhere. */
export function bannerOf(
  name: string,
  [x, y]: Point,
  writing: readonly Box[],
  pawns: readonly Point[],
): Box | null {
  const width = Math.min(BANNER.widest, name.length * BANNER.letter + BANNER.margin);
  const [across, down] = [PAWN_RADIUS + width / 2, PAWN_RADIUS + BANNER.height / 2];
  const offsets: Point[] = [
    ...[0, width / 3, -width / 3].flatMap((aside): Point[] => [
      [aside, -down],
      [aside, down],
    ]),
    [across, 0],
    [-across, 0],
  ];
  const clear = offsets
    .map(([dx, dy]) => around([x + dx, y + dy], width, BANNER.height))
    .filter((banner) => writing.every((box) => overlap(banner, box) === 0));
  const hidden = (banner: Box): number =>
    pawns.filter((pawn) => gapTo(pawn, banner) < PAWN_RADIUS / 2).length;
  return clear.length > 0 ? best(clear, (banner) => -hidden(banner)) : null;
}
