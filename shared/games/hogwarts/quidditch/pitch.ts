import { at, range } from "#shared/engine/list.ts";

/** Side 0 defends row 0, and side 1 the last row. */
export type Side = 0 | 1;
/** A square is its row × 5 + its column. */
export type Square = number;

export const COLUMNS = 5;
/** Seven rows from one shooting line to the other, and a keeper's zone behind each. */
export const ROWS = 9;

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
/** `up` leads to higher rows, and `right` to higher columns. */
export type Direction = (typeof DIRECTIONS)[number];

export const rival = (side: Side): Side => (side === 0 ? 1 : 0);
export const squareAt = (row: number, column: number): Square => row * COLUMNS + column;
export const rowOf = (square: Square): number => Math.floor(square / COLUMNS);
export const columnOf = (square: Square): number => square % COLUMNS;
/** The same square in the other side's camp. */
export const opposite = (square: Square): Square => ROWS * COLUMNS - 1 - square;

export const CENTRE = squareAt(4, 2);

/** The row of the shooting line that a side defends. */
export const shootingLine = (side: Side): number => (side === 0 ? 1 : ROWS - 2);

export function isKeeperZone(square: Square): boolean {
  return rowOf(square) === 0 || rowOf(square) === ROWS - 1;
}

function exists(row: number, column: number): boolean {
  const margin = row === 0 || row === ROWS - 1 ? 1 : 0;
  return row >= 0 && row < ROWS && column >= margin && column < COLUMNS - margin;
}

export const SQUARES: readonly Square[] = range(ROWS * COLUMNS).filter((square) =>
  exists(rowOf(square), columnOf(square)),
);

const STEPS: Record<Direction, [rows: number, columns: number]> = {
  up: [1, 0],
  down: [-1, 0],
  left: [0, -1],
  right: [0, 1],
};

function traceLine(square: Square, direction: Direction): Square[] {
  const [rows, columns] = STEPS[direction];
  const line: Square[] = [];
  let row = rowOf(square) + rows;
  let column = columnOf(square) + columns;
  for (; exists(row, column); row += rows, column += columns) line.push(squareAt(row, column));
  return line;
}

const LINES = range(ROWS * COLUMNS).map((square) =>
  DIRECTIONS.map((way) => traceLine(square, way)),
);

/** The squares in a straight line from a square to the edge of the pitch. */
export const lineFrom = (square: Square, direction: Direction): readonly Square[] =>
  at(at(LINES, square), DIRECTIONS.indexOf(direction));

/** The dotted lines: for each square, those that it is joined to. */
export const LINKS: readonly (readonly Square[])[] = range(ROWS * COLUMNS).map((square) =>
  SQUARES.includes(square)
    ? DIRECTIONS.flatMap((direction) => lineFrom(square, direction).slice(0, 1))
    : [],
);

/** The distance between two squares on an empty pitch. */
export function span(from: Square, to: Square): number {
  return Math.abs(rowOf(from) - rowOf(to)) + Math.abs(columnOf(from) - columnOf(to));
}
