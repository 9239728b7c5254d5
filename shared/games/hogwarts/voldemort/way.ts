import { type Square, type SquareId, square } from "../core/map.ts";

/**
 * A path as one letter a square: north, east, south, west or a secret passage. It stands beside
 * `path` in the `walked` event, for the programs that read it.
 */
export type Way = string;

function heading(from: Square, to: Square): string {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) + Math.abs(down) !== 1) return "p";
  return across === 0 ? (down > 0 ? "s" : "n") : across > 0 ? "e" : "w";
}

export function wayOf(from: SquareId, path: readonly SquareId[]): Way {
  return path.map((id, index) => heading(square(path[index - 1] ?? from), square(id))).join("");
}
