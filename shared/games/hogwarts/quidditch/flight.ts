import { at, range } from "#shared/engine/list.ts";
import {
  carrier,
  keeperOf,
  type Match,
  type Piece,
  pieceAt,
  piecesOf,
  roleOf,
  sideOf,
} from "./match.ts";
import {
  COLUMNS,
  isKeeperZone,
  LINKS,
  ROWS,
  rival,
  type Side,
  type Square,
  shootingLine,
  squareAt,
} from "./pitch.ts";

const BARRED = 1000;
/** Further than any roll of two dice. */
const UNREACHED = 99;

/** For each square, how many actions away it is. */
export type Costs = number[];

function open(allowed: (square: Square) => boolean): Costs {
  return Array.from({ length: ROWS * COLUMNS }, (_, square) =>
    allowed(square) ? UNREACHED : BARRED,
  );
}

const FIELD = open((square) => !isKeeperZone(square));
const ZONES = open(isKeeperZone);
const ANYWHERE = open(() => true);

/** Opponents are flown around, and teammates flown past. */
function spread(match: Match, side: Side, from: Square[], ground: Costs): Costs {
  const costs = ground.slice();
  for (const opponent of piecesOf(match, rival(side))) {
    costs[at(match.squares, opponent) ?? 0] = BARRED;
  }
  for (const square of from) costs[square] = 0;
  const queue = [...from];
  for (const square of queue) {
    const cost = at(costs, square) + 1;
    for (const next of at(LINKS, square)) {
      if (costs[next] !== UNREACHED) continue;
      costs[next] = cost;
      queue.push(next);
    }
  }
  return costs;
}

/** What it costs a piece to reach each square. Keepers keep to their zones, and nobody else enters. */
export function flightCosts(match: Match, piece: Piece, from: Square): Costs {
  return spread(match, sideOf(piece), [from], roleOf(piece) === "keeper" ? ZONES : FIELD);
}

/** What it costs the side that holds the Quaffle to throw it to each square. */
export function passCosts(match: Match, side: Side): Costs {
  return spread(match, side, [match.quaffle], ANYWHERE);
}

/** From each square, how far a chaser must fly to stand on the far shooting line. */
export function costsToShoot(match: Match, side: Side): Costs {
  const line = range(COLUMNS).map((column) => squareAt(shootingLine(rival(side)), column));
  const unguarded = line.filter(
    (square) => sideOf(pieceAt(match, square) ?? keeperOf(side)) === side,
  );
  return spread(match, side, unguarded, FIELD);
}

/** A shortest path, both ends included, to a square that can be reached. */
export function pathTo(costs: Costs, to: Square): Square[] {
  const path = [to];
  for (let cost = at(costs, to) - 1; cost >= 0; cost--) {
    const before = at(LINKS, at(path, 0)).filter((square) => costs[square] === cost);
    path.unshift(at(before, 0));
  }
  return path;
}

/** One piece to a square. A beater cannot take the Quaffle, so it may not sit on it either. */
export function canStop(match: Match, piece: Piece, square: Square): boolean {
  return (
    pieceAt(match, square) === null && (roleOf(piece) !== "beater" || square !== match.quaffle)
  );
}

/** The path of a flight that this turn's actions allow. A chaser goes by a loose Quaffle if that is no longer. */
export function flightPath(match: Match, piece: Piece, from: Square, to: Square): Square[] | null {
  const costs = flightCosts(match, piece, from);
  const cost = at(costs, to);
  if (cost > match.actions || !canStop(match, piece, to)) return null;
  const toQuaffle = at(costs, match.quaffle);
  if (roleOf(piece) === "chaser" && carrier(match) === null && toQuaffle < cost) {
    const onward = flightCosts(match, piece, match.quaffle);
    if (toQuaffle + at(onward, to) === cost) {
      return [...pathTo(costs, match.quaffle), ...pathTo(onward, to).slice(1)];
    }
  }
  return pathTo(costs, to);
}

/** The opposing chaser whom this piece could rob. */
export function victim(match: Match, piece: Piece): Piece | null {
  const holder = carrier(match);
  if (holder === null || sideOf(holder) === sideOf(piece)) return null;
  return roleOf(piece) === "chaser" && roleOf(holder) === "chaser" ? holder : null;
}

/** The squares up to the carrier's, one action to take the Quaffle, and one to fly off with it. */
export const stealCost = (approach: readonly Square[]): number => approach.length + 1;

/** The path onto the carrier's square, if this turn's actions pay for the whole steal. */
export function stealPath(match: Match, costs: Costs): Square[] | null {
  const beside = at(LINKS, match.quaffle);
  const nearest = beside.reduce((a, b) => (at(costs, b) < at(costs, a) ? b : a));
  if (at(costs, nearest) > match.actions) return null;
  const approach = [...pathTo(costs, nearest), match.quaffle];
  return stealCost(approach) > match.actions ? null : approach;
}

/** The empty squares on which a chaser may come out of a steal, the one that it left included. */
export function getaways(match: Match, piece: Piece): Square[] {
  return at(LINKS, match.quaffle).filter(
    (square) => !isKeeperZone(square) && (pieceAt(match, square) ?? piece) === piece,
  );
}
