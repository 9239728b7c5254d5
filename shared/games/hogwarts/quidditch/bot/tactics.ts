import { at, best } from "#shared/engine/list.ts";
import { targets } from "../bludger.ts";
import {
  canStop,
  flightCosts,
  getaways,
  passCosts,
  stealCost,
  stealPath,
  victim,
} from "../flight.ts";
import {
  carrier,
  type Match,
  type Piece,
  piecesOf,
  type Role,
  roleOf,
  squareOf,
} from "../match.ts";
import type { MatchMove } from "../move.ts";
import {
  columnOf,
  DIRECTIONS,
  type Direction,
  rival,
  rowOf,
  SQUARES,
  type Square,
  shootingLine,
  span,
} from "../pitch.ts";
import { canShoot, ownCarrier } from "../quaffle.ts";

/** A move worth thinking about. The `normal` bot plays the one of most worth. */
export interface Idea {
  move: MatchMove;
  worth: number;
  /** It wins the Quaffle, or leads to a shot this turn. */
  urgent?: boolean;
}

const SHOT = 100;
const QUAFFLE = 60;
const ADVANCE = 20;
const KNOCKOUT: Record<Role, number> = { keeper: 90, chaser: 50, beater: 20 };

/** What a Bludger hit from a square is expected to gain. */
export function hitWorth(match: Match, from: Square, direction: Direction): number {
  let worth = 0;
  for (const { piece, odds } of targets(match, from, direction)) {
    worth += odds * KNOCKOUT[roleOf(piece)];
  }
  return worth;
}

export function rowsToGoal(match: Match, square: Square): number {
  return Math.abs(rowOf(square) - shootingLine(rival(match.turn)));
}

/** The affordable flight that does best, if any does better than staying. */
function flight(
  match: Match,
  piece: Piece,
  from: Square,
  score: (square: Square, cost: number) => number,
): { move: MatchMove; to: Square; cost: number } | null {
  const costs = flightCosts(match, piece, from);
  const ends = SQUARES.filter((to) => at(costs, to) <= match.actions && canStop(match, piece, to));
  const to = best([from, ...ends], (square) => score(square, at(costs, square)));
  return to === from ? null : { move: { type: "fly", piece, to }, to, cost: at(costs, to) };
}

function attack(match: Match, holder: Piece): Idea[] {
  if (canShoot(match)) return [{ move: { type: "shoot" }, worth: 2 * SHOT, urgent: true }];
  const ideas: Idea[] = [];
  const costs = passCosts(match, match.turn);
  for (const piece of piecesOf(match, match.turn, "chaser")) {
    const square = squareOf(match, piece);
    if (piece === holder || square === null || at(costs, square) > match.actions) continue;
    const needed = at(costs, square) + rowsToGoal(match, square);
    if (roleOf(holder) === "keeper") {
      ideas.push({ move: { type: "pass", piece }, worth: QUAFFLE - needed, urgent: true });
    }
  }
  if (roleOf(holder) === "keeper") return ideas;
  const run = flight(
    match,
    holder,
    match.quaffle,
    (to, cost) => -20 * rowsToGoal(match, to) - cost,
  );
  if (!run) return ideas;
  const shoots = rowsToGoal(match, run.to) === 0 && run.cost < match.actions;
  return [{ move: run.move, worth: shoots ? SHOT : ADVANCE, urgent: shoots }];
}

function chase(match: Match, piece: Piece, from: Square): Idea[] {
  if (victim(match, piece) !== null) {
    const approach = stealPath(match, flightCosts(match, piece, from));
    const exits = getaways(match, piece);
    if (approach && exits.length > 0) {
      const to = best(exits, (square) => -rowsToGoal(match, square));
      return [
        { move: { type: "steal", piece, to }, worth: QUAFFLE - stealCost(approach), urgent: true },
      ];
    }
  }
  const run = flight(match, piece, from, (to, cost) => -20 * span(to, match.quaffle) - cost);
  if (!run) return [];
  const urgent = run.to === match.quaffle;
  const worth = urgent ? QUAFFLE : ADVANCE - span(run.to, match.quaffle);
  return [{ move: run.move, worth: Math.max(1, worth - run.cost), urgent }];
}

/** While the other keeper holds the Quaffle, chasers drop back to where its run will pass. */
function cover(match: Match, piece: Piece, from: Square): Idea[] {
  const astray = (square: Square): number =>
    Math.abs(rowsToGoal(match, square) - 4) + Math.abs(columnOf(square) - 2);
  const run = flight(match, piece, from, (to, cost) => -2 * astray(to) - cost);
  return run ? [{ move: run.move, worth: 1 }] : [];
}

function hunt(match: Match, piece: Piece, from: Square): Idea[] {
  const costs = flightCosts(match, piece, from);
  return match.bludgers.flatMap((to): Idea[] => {
    if (at(costs, to) > match.actions || !canStop(match, piece, to)) return [];
    const worth = Math.max(...DIRECTIONS.map((direction) => hitWorth(match, to, direction)));
    return worth > 0
      ? [{ move: { type: "fly", piece, to }, worth: worth + 6 - at(costs, to) }]
      : [];
  });
}

/** The few moves of the first phase that have a point. Ending the turn is always one. */
export function ideas(match: Match): Idea[] {
  const holder = ownCarrier(match);
  const found: Idea[] = holder === null ? [] : attack(match, holder);
  const other = carrier(match);
  const guarded = other !== null && roleOf(other) === "keeper";
  for (const piece of piecesOf(match, match.turn)) {
    const from = squareOf(match, piece);
    if (from === null) continue;
    if (roleOf(piece) === "beater") found.push(...hunt(match, piece, from));
    if (roleOf(piece) === "chaser" && holder === null) {
      found.push(...(guarded ? cover : chase)(match, piece, from));
    }
  }
  return [...found, { move: { type: "rest" }, worth: 0 }];
}
