import { at } from "#shared/engine/list.ts";
import { keeperOf, type Match, type Piece, type Role, roleOf, sideOf, TEAM_SIZE } from "./match.ts";
import { opposite, rowOf, type Side, SQUARES, type Square, squareAt } from "./pitch.ts";

/** Side 0's keeper, beaters and chasers, placed so that the rulebook's match replays. */
const USUAL = [
  squareAt(0, 2),
  squareAt(1, 0),
  squareAt(1, 4),
  squareAt(3, 2),
  squareAt(3, 4),
  squareAt(2, 2),
];

/** The rows on which each role starts, counted from its own hoops. */
const STARTING_ROWS: Record<Role, number[]> = { keeper: [0], beater: [1], chaser: [2, 3] };

const inCamp = (side: Side, square: Square): Square => (side === 0 ? square : opposite(square));

/** Where a side stands unless it chooses otherwise. */
export const usualLineUp = (side: Side): Square[] => USUAL.map((square) => inCamp(side, square));

export const lineUpOf = (match: Match, side: Side): Square[] =>
  match.squares.slice(keeperOf(side), keeperOf(side) + TEAM_SIZE).filter((each) => each !== null);

/** The match with a side's six players on these squares. */
export function withLineUp(match: Match, side: Side, squares: readonly Square[]): Match {
  return { ...match, squares: match.squares.toSpliced(keeperOf(side), TEAM_SIZE, ...squares) };
}

export function startingSquares(piece: Piece): Square[] {
  const rows = STARTING_ROWS[roleOf(piece)];
  return SQUARES.filter((square) => rows.includes(rowOf(inCamp(sideOf(piece), square))));
}

/** The squares to which one player of a line-up could be moved. */
export const freeSquares = (squares: readonly Square[], piece: Piece): Square[] =>
  startingSquares(piece).filter((square) => !squares.includes(square));

export function isLineUp(side: Side, squares: readonly Square[]): boolean {
  const placed = (rank: number): boolean =>
    startingSquares(keeperOf(side) + rank).includes(at(squares, rank));
  return new Set(squares).size === TEAM_SIZE && squares.every((_, rank) => placed(rank));
}
