import { BOUNDS, type Box, type Point } from "#shared/games/hogwarts/core/content/scenery.ts";
import { type Square, type SquareId, square } from "#shared/games/hogwarts/core/map.ts";

/** Pixels from one square to the next, at full size. */
export const UNIT = 100;
export const SHEET = { width: BOUNDS.width * UNIT, height: BOUNDS.height * UNIT };
export const VIEW_BOX = `0 0 ${SHEET.width} ${SHEET.height}`;

export function pointOf(id: SquareId): Point {
  const { x, y } = square(id);
  return [x * UNIT, y * UNIT];
}

export function scaled({ x, y, width, height }: Box): Box {
  return { x: x * UNIT, y: y * UNIT, width: width * UNIT, height: height * UNIT };
}

export function around([x, y]: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The smallest box that holds these. */
export function enclosing(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/** The same for squares, with a margin. */
export function boxOf(ids: readonly SquareId[], margin: number): Box {
  return enclosing(ids.map((id) => around(pointOf(id), 2 * margin)));
}

export function overlap(one: Box, other: Box): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, width) * Math.max(0, height);
}

export function radiusOf({ kind, board, place }: Square): number {
  if (board === "annex2") return 50;
  if (kind === "tower") return 39;
  return place ? 34 : 26;
}

/** An SVG path through points given in squares. */
export function through(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x * UNIT} ${y * UNIT}`).join("L")}`;
}

/** A closed SVG path that rounds off a polygon given in squares. */
export function rounded(points: readonly Point[]): string {
  const curves = points.map(([x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length] ?? [x, y];
    return [`${x * UNIT} ${y * UNIT}`, `${((x + nextX) / 2) * UNIT} ${((y + nextY) / 2) * UNIT}`];
  });
  return `M${curves.at(-1)?.[1]}${curves.map((curve) => `Q${curve.join(" ")}`).join("")}Z`;
}

/** Where the letter of a secret passage stands, on the corner that pennants leave free. */
export function passageMark(id: SquareId): Point {
  const [x, y] = pointOf(id);
  const offset = radiusOf(square(id)) * 0.85;
  return [x - offset, y - offset];
}
