import { at } from "#shared/engine/list.ts";
import type { QuidditchCard } from "./content/cards.ts";
import { canStop, flightCosts, getaways, passCosts, stealPath, victim } from "./flight.ts";
import { lineUpOf } from "./line-up.ts";
import { type Match, type Piece, piecesOf, squareOf } from "./match.ts";
import type { MatchMove } from "./move.ts";
import { DIRECTIONS, lineFrom, SQUARES } from "./pitch.ts";
import { canShoot, ownCarrier } from "./quaffle.ts";

/** The flights and steals of one piece. */
export function pieceMoves(match: Match, piece: Piece): MatchMove[] {
  const from = squareOf(match, piece);
  if (from === null) return [];
  const costs = flightCosts(match, piece, from);
  const moves: MatchMove[] = [];
  for (const to of SQUARES) {
    if (at(costs, to) <= match.actions && canStop(match, piece, to)) {
      moves.push({ type: "fly", piece, to });
    }
  }
  if (victim(match, piece) !== null && stealPath(match, costs)) {
    for (const to of getaways(match, piece)) moves.push({ type: "steal", piece, to });
  }
  return moves;
}

/** The shot and the passes of whoever holds the Quaffle. */
export function quaffleMoves(match: Match): MatchMove[] {
  const holder = ownCarrier(match);
  if (holder === null) return [];
  const moves: MatchMove[] = canShoot(match) ? [{ type: "shoot" }] : [];
  const costs = passCosts(match, match.turn);
  for (const piece of piecesOf(match, match.turn, "chaser")) {
    const square = squareOf(match, piece);
    if (piece !== holder && square !== null && at(costs, square) <= match.actions) {
      moves.push({ type: "pass", piece });
    }
  }
  return moves;
}

/** What the side whose turn it is may do, given its cards. Of the line-ups, only the usual one. */
export function matchMoves(match: Match, hand: readonly QuidditchCard[]): MatchMove[] {
  if (match.winner !== null) return [];
  switch (match.phase.type) {
    case "lineUp":
      return [{ type: "lineUp", squares: lineUpOf(match, match.turn) }];
    case "actions":
      return [
        ...quaffleMoves(match),
        ...piecesOf(match, match.turn).flatMap((piece) => pieceMoves(match, piece)),
        { type: "rest" },
      ];
    case "bludger": {
      const from = squareOf(match, match.phase.beater);
      const open = DIRECTIONS.filter((way) => from !== null && lineFrom(from, way).length > 0);
      return open.map((direction) => ({ type: "beat", direction }));
    }
    case "race":
      return [{ type: "dash" }];
    case "card":
      return [
        ...[...new Set(hand)].map((card): MatchMove => ({ type: "boost", card })),
        { type: "rest" },
      ];
  }
}
