import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { beat } from "./bludger.ts";
import { flightPath } from "./flight.ts";
import {
  carrier,
  type Kit,
  type Match,
  type MatchReason,
  type MatchStep,
  type Piece,
  roleOf,
  sideOf,
  squareOf,
} from "./match.ts";
import type { MatchMove } from "./move.ts";
import type { Square } from "./pitch.ts";
import { pass, shoot, steal } from "./quaffle.ts";
import { boost, dash, endSeekersTurn } from "./race.ts";
import { placePlayers } from "./setup.ts";
import { afterAction, endTurn } from "./turn.ts";

type Result = Refused<MatchReason>;

function fly(match: Match, piece: Piece, from: Square, to: Square, step: MatchStep): Result {
  const path = flightPath(match, piece, from, to);
  if (!path) return refuse("out_of_reach");
  const holder = carrier(match);
  const catches = holder === null && roleOf(piece) === "chaser" && path.includes(match.quaffle);
  match.actions -= path.length - 1;
  match.squares[piece] = to;
  if (catches || holder === piece) match.quaffle = to;
  step.emit({ type: "matchFlew", piece, path });
  if (catches) step.emit({ type: "matchCaught", piece });
  if (roleOf(piece) === "beater" && match.bludgers.includes(to)) {
    match.phase = { type: "bludger", beater: piece };
  }
  return undefined;
}

function act(match: Match, move: MatchMove, kit: Kit, step: MatchStep): Result {
  if (match.phase.type === "bludger") {
    const { beater } = match.phase;
    const from = squareOf(match, beater);
    if (move.type !== "beat" || from === null) return refuse("not_now");
    return beat(match, beater, from, move.direction, step);
  }
  if (move.type === "shoot") return shoot(match, kit, step);
  if (!("piece" in move)) return refuse("not_now");
  const square = squareOf(match, move.piece);
  if (square === null || sideOf(move.piece) !== match.turn) return refuse("not_your_piece");
  if (move.type === "pass") return pass(match, move.piece, square, step);
  return (move.type === "fly" ? fly : steal)(match, move.piece, square, move.to, step);
}

/** Plays a move in place for the side whose turn it is, or refuses it and changes nothing. */
export function playMatch(match: Match, move: MatchMove, kit: Kit, step: MatchStep): Result {
  if (match.winner !== null) return refuse("match_over");
  if (match.phase.type === "lineUp") {
    return move.type === "lineUp" ? placePlayers(match, move.squares, step) : refuse("not_now");
  }
  if (match.phase.type === "race") {
    if (move.type !== "dash") return refuse("not_now");
    dash(match, kit, step);
  } else if (match.phase.type === "card") {
    if (move.type === "boost") return boost(match, move.card, kit, step);
    if (move.type !== "rest") return refuse("not_now");
    endSeekersTurn(match, step);
  } else if (match.phase.type === "actions" && move.type === "rest") {
    endTurn(match, step);
  } else {
    const refusal = act(match, move, kit, step);
    if (refusal) return refusal;
    afterAction(match, step);
  }
  return undefined;
}
