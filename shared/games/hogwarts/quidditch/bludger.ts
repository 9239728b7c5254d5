import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { at, sum } from "#shared/engine/list.ts";
import type { MatchEvent } from "./events.ts";
import {
  keeperOf,
  type Match,
  type MatchReason,
  type MatchStep,
  type Piece,
  pieceAt,
  sideOf,
  squareOf,
} from "./match.ts";
import {
  columnOf,
  type Direction,
  isKeeperZone,
  lineFrom,
  rival,
  rowOf,
  type Square,
  shootingLine,
  squareAt,
} from "./pitch.ts";
import { isInZone, putBack } from "./quaffle.ts";

const LOWEST_DODGE = 4;
export const LONGEST_HIT = 6;

export interface Target {
  piece: Piece;
  /** The chance that this hit knocks the piece out. */
  odds: number;
}

/** The opponents in the way of a Bludger hit from a square. */
export function targets(match: Match, from: Square, direction: Direction): Target[] {
  const found: Target[] = [];
  const failure = (LOWEST_DODGE - 1) / 6;
  const line = lineFrom(from, direction);
  for (let index = 0; index < Math.min(line.length, LONGEST_HIT); index++) {
    const piece = pieceAt(match, at(line, index));
    if (piece === null || sideOf(piece) === match.turn) continue;
    const reached = ((LONGEST_HIT - index) / LONGEST_HIT) * (1 - failure) ** found.length;
    found.push({ piece, odds: reached * failure });
  }
  return found;
}

export const knockOutOdds = (match: Match, from: Square, direction: Direction): number =>
  sum(targets(match, from, direction).map(({ odds }) => odds));

/** The Bludger flies on past teammates and dodgers, and stops on whoever it knocks out. */
export function beat(
  match: Match,
  beater: Piece,
  from: Square,
  direction: Direction,
  step: MatchStep,
): Refused<MatchReason> {
  const line = lineFrom(from, direction);
  if (line.length === 0) return refuse("out_of_reach");
  const die = step.chance.die(LONGEST_HIT);
  const path = [from];
  const dodges: MatchEvent[] = [];
  for (const square of line.slice(0, die)) {
    path.push(square);
    const piece = pieceAt(match, square);
    if (piece === null || sideOf(piece) === match.turn) continue;
    const dodge = step.chance.die(6);
    dodges.push({ type: "matchDodge", piece, die: dodge, out: dodge < LOWEST_DODGE });
    if (dodge >= LOWEST_DODGE) continue;
    match.squares[piece] = null;
    break;
  }
  match.bludgers[match.bludgers.indexOf(from)] = outOfZone(at(path, path.length - 1));
  match.phase = { type: "actions" };
  step.emit({ type: "matchBeat", piece: beater, die, path });
  for (const dodge of dodges) step.emit(dodge);

  const defence = rival(match.turn);
  if (squareOf(match, keeperOf(defence)) === null && isInZone(match, defence)) {
    putBack(match, defence, step);
  }
  return undefined;
}

/** No beater could fetch a Bludger from a keeper's zone, so it comes back to the shooting line. */
export function outOfZone(square: Square): Square {
  if (!isKeeperZone(square)) return square;
  return squareAt(shootingLine(rowOf(square) === 0 ? 0 : 1), columnOf(square));
}
