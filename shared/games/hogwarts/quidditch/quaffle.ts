import { drawTop } from "#shared/engine/deck.ts";
import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { at, best } from "#shared/engine/list.ts";
import {
  flightCosts,
  getaways,
  passCosts,
  pathTo,
  stealCost,
  stealPath,
  victim,
} from "./flight.ts";
import {
  carrier,
  type Kit,
  keeperOf,
  type Match,
  type MatchReason,
  type MatchStep,
  type Piece,
  pieceAt,
  roleOf,
  sideOf,
  squareOf,
} from "./match.ts";
import {
  columnOf,
  isKeeperZone,
  rival,
  rowOf,
  type Side,
  SQUARES,
  type Square,
  shootingLine,
} from "./pitch.ts";

type Result = Refused<MatchReason>;

/** Who holds the Quaffle, if it is the side whose turn it is. */
export function ownCarrier(match: Match): Piece | null {
  const holder = carrier(match);
  return holder !== null && sideOf(holder) === match.turn ? holder : null;
}

export function canShoot(match: Match): boolean {
  return ownCarrier(match) !== null && rowOf(match.quaffle) === shootingLine(rival(match.turn));
}

/** Whether a flight brings the Quaffle to the shooting line, with an action left for the shot. */
export function leadsToShot(match: Match, { piece, to }: { piece: Piece; to: Square }): boolean {
  if (
    canShoot(match) ||
    piece !== ownCarrier(match) ||
    rowOf(to) !== shootingLine(rival(match.turn))
  )
    return false;
  return at(flightCosts(match, piece, match.quaffle), to) < match.actions;
}

/** The chance that a shot scores: 15 of the 36 pairs of dice beat a keeper. */
export const shotOdds = (match: Match): number =>
  squareOf(match, keeperOf(rival(match.turn))) === null ? 1 : 15 / 36;

export function steal(
  match: Match,
  piece: Piece,
  from: Square,
  to: Square,
  step: MatchStep,
): Result {
  const robbed = victim(match, piece);
  if (robbed === null) return refuse("nothing_to_steal");
  const approach = stealPath(match, flightCosts(match, piece, from));
  if (!approach || !getaways(match, piece).includes(to)) return refuse("out_of_reach");
  match.actions -= stealCost(approach);
  match.squares[piece] = to;
  match.quaffle = to;
  step.emit({ type: "matchFlew", piece, path: [...approach, to] });
  step.emit({ type: "matchStole", piece, from: robbed });
  return undefined;
}

export function pass(match: Match, receiver: Piece, to: Square, step: MatchStep): Result {
  const thrower = ownCarrier(match);
  if (thrower === null) return refuse("no_quaffle");
  if (roleOf(receiver) !== "chaser" || receiver === thrower) return refuse("not_your_piece");
  const costs = passCosts(match, match.turn);
  if (at(costs, to) > match.actions) return refuse("out_of_reach");
  match.actions -= at(costs, to);
  match.quaffle = to;
  step.emit({ type: "matchPassed", from: thrower, to: receiver, path: pathTo(costs, to) });
  return undefined;
}

/** The keeper saves on an equal or higher roll, and restarts play whatever happens. */
export function shoot(match: Match, kit: Kit, step: MatchStep): Result {
  const piece = ownCarrier(match);
  if (piece === null) return refuse("no_quaffle");
  if (!canShoot(match)) return refuse("not_on_shooting_line");
  const side = match.turn;
  const keeper = squareOf(match, keeperOf(rival(side)));
  const die = step.chance.die(6);
  const save = keeper === null ? null : step.chance.die(6);
  const goal = save === null || save < die;
  match.actions--;
  step.emit({ type: "matchShot", piece, die, save, goal });
  if (goal) score(match, side, kit, step);
  if (keeper === null) putBack(match, rival(side), step);
  else match.quaffle = keeper;
  return undefined;
}

function score(match: Match, side: Side, kit: Kit, step: MatchStep): void {
  match.goals[side]++;
  const card = drawTop(kit.pile, step);
  if (card === null) return;
  kit.hands[side].push(card);
  const drew = { type: "matchDrew", side } as const;
  step.whisper(kit.seats[side], { ...drew, card }, { ...drew, card: null });
}

/** Lays the Quaffle on a side's shooting line, as near the middle as no beater or opponent forbids. */
export function putBack(match: Match, side: Side, step: MatchStep): void {
  const free = SQUARES.filter((square) => {
    const piece = pieceAt(match, square);
    if (piece === null) return !isKeeperZone(square);
    return sideOf(piece) === side && roleOf(piece) === "chaser";
  });
  // Ties break from the side's own left, so that neither camp is favoured.
  match.quaffle = best(
    side === 0 ? free : free.toReversed(),
    (square) => -10 * Math.abs(rowOf(square) - shootingLine(side)) - Math.abs(columnOf(square) - 2),
  );
  step.emit({ type: "matchPutBack", square: match.quaffle });
}

/** Whether the Quaffle lies in this side's keeper's zone. */
export function isInZone(match: Match, side: Side): boolean {
  return isKeeperZone(match.quaffle) && Math.abs(rowOf(match.quaffle) - shootingLine(side)) === 1;
}
