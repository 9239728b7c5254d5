import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { SQUARES, type SquareId, squareOf } from "./content/board.ts";
import { FIRST_DUEL_ROUND } from "./rounds.ts";
import type { PublicState, Reason, Trial } from "./shapes.ts";
import { moverOf, placeOf } from "./turn.ts";

export const STEPS_PER_TURN = 7;

export const stepsLeft = (hall: PublicState): number =>
  STEPS_PER_TURN + 1 - moverOf(hall).trail.length;

export function yearsAlong(path: readonly SquareId[]): number {
  return path.reduce((years, square) => years + squareOf(square).years, 0);
}

export function trialOn(square: SquareId): Trial | null {
  const { kind } = squareOf(square);
  if (kind === "book") return "theory";
  return kind === "wand" ? "practical" : null;
}

/** Whom the mover must duel on entering a square: of several, the next to play. */
export function rivalOn(
  { options, round, wizards, turn }: PublicState,
  square: SquareId,
): Seat | undefined {
  if (options.truce || round < FIRST_DUEL_ROUND) return;
  for (let offset = 1; offset < wizards.length; offset++) {
    const seat = (turn + offset) % wizards.length;
    if (placeOf(at(wizards, seat)) === square) return seat;
  }
}

/** A walk pauses for a draw or a duel. The steps that are left are taken afterwards. */
export function haltsOn(hall: PublicState, square: SquareId): boolean {
  return squareOf(square).kind === "house" || rivalOn(hall, square) !== undefined;
}

export function pathFault(hall: PublicState, path: readonly SquareId[]): Reason | null {
  if (path.length > stepsLeft(hall)) return "too_far";
  const wizard = moverOf(hall);
  let from = placeOf(wizard);
  for (const [index, square] of path.entries()) {
    if (!squareOf(from).links.includes(square)) return "not_linked";
    if (wizard.trail.includes(square) || path.indexOf(square) < index) return "already_visited";
    if (index < path.length - 1 && haltsOn(hall, square)) return "must_stop";
    from = square;
  }
  return null;
}

interface Route {
  end: SquareId;
  path: SquareId[];
  years: number;
}

/** One path to each square within reach: the shortest and, of those, the richest in years. */
export function bestPaths(hall: PublicState): SquareId[][] {
  const wizard = moverOf(hall);
  const most = stepsLeft(hall);
  const found: (Route | undefined)[] = new Array(SQUARES.length);
  const start: Route = { end: placeOf(wizard), path: [], years: 0 };
  const queue = [start];
  for (const square of wizard.trail) found[square] = start;
  for (const { end, path, years } of queue) {
    if (path.length === most || (path.length > 0 && haltsOn(hall, end))) continue;
    for (const square of squareOf(end).links) {
      const known = found[square];
      const gathered = years + squareOf(square).years;
      if (!known) {
        const route = { end: square, path: [...path, square], years: gathered };
        found[square] = route;
        queue.push(route);
      } else if (known.path.length > path.length && known.years < gathered) {
        known.path = [...path, square];
        known.years = gathered;
      }
    }
  }
  return queue.slice(1).map(({ path }) => path);
}
