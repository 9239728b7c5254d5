import { at, sum } from "#shared/engine/list.ts";
import { targets } from "../bludger.ts";
import { type Costs, costsToShoot, flightCosts, getaways, passCosts } from "../flight.ts";
import {
  carrier,
  isRacing,
  type Match,
  type Piece,
  pieceAt,
  piecesOf,
  type Role,
  roleOf,
  sideOf,
  squareOf,
} from "../match.ts";
import {
  CENTRE,
  DIRECTIONS,
  rival,
  rowOf,
  type Side,
  type Square,
  shootingLine,
  squareAt,
} from "../pitch.ts";

// How a position stands, for the `strong` bot. Weights are roughly in goals, and were tuned by self-play.

/** What it is worth to have this many players of a role left. */
const SQUAD: Record<Role, number[]> = {
  keeper: [0, 1.2],
  beater: [0, 0.2, 0.32],
  chaser: [0, 1.2, 1.7, 2],
};
const SIDES = [0, 1] as const;
const ROLES = ["keeper", "beater", "chaser"] as const;
/** A Bludger with nobody in line can still be sent somewhere better. */
const ANY_HIT = 0.08;
const NEVER = 99;
/** A Quaffle that nobody can play is safe, but no match is won that way. */
const DEADLOCK = 1;

/** Of the 36 throws of two dice, how many give at least each number of actions. */
const AT_LEAST = [36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1];
const affords = (cost: number): number => (AT_LEAST[cost] ?? 0) / 36;

const count = (match: Match, side: Side, role: Role): number => piecesOf(match, side, role).length;

function squad(match: Match, side: Side): number {
  let worth = match.goals[side];
  for (const role of ROLES) worth += at(SQUAD[role], count(match, side, role));
  return worth;
}

function loss(match: Match, piece: Piece): number {
  const worths = SQUAD[roleOf(piece)];
  const left = count(match, sideOf(piece), roleOf(piece));
  return at(worths, left) - at(worths, left - 1);
}

function least(match: Match, pieces: Piece[], cost: (square: Square) => number): number {
  let lowest = NEVER;
  for (const piece of pieces) lowest = Math.min(lowest, cost(squareOf(match, piece) ?? 0));
  return lowest;
}

interface Attack {
  /** The actions that a side needs to have the Quaffle in a chaser's hands, and then to shoot. */
  toHold: number;
  toShoot: number;
  /** The chance that its shot scores. */
  odds: number;
  /** How much longer the other side’s players make its runs, wherever the Quaffle is. */
  detour: number;
}

function detourOf(onward: Costs, side: Side): number {
  let detour = 0;
  for (const row of [shootingLine(side), rowOf(CENTRE)]) {
    const costs = [1, 2, 3].map((column) => at(onward, squareAt(row, column)));
    const open = costs.filter((cost) => cost <= NEVER);
    const straight = Math.abs(row - shootingLine(rival(side)));
    if (open.length > 0) detour += Math.min(3, sum(open) / open.length - straight);
  }
  return detour / 2;
}

function attack(match: Match, side: Side): Attack {
  const odds = count(match, rival(side), "keeper") === 0 ? 1 : 15 / 36;
  const chasers = piecesOf(match, side, "chaser");
  const onward = costsToShoot(match, side);
  const detour = detourOf(onward, side);
  const holder = carrier(match);
  if (holder !== null && roleOf(holder) === "keeper") {
    if (sideOf(holder) !== side) return { toHold: NEVER, toShoot: NEVER, odds, detour };
    const pass = passCosts(match, side);
    const toShoot = least(match, chasers, (to) => at(pass, to) + at(onward, to)) + 1;
    return { toHold: 0, toShoot, odds, detour };
  }
  if (holder !== null && sideOf(holder) === side) {
    return { toHold: 0, toShoot: at(onward, match.quaffle) + 1, odds, detour };
  }
  const costs = flightCosts(match, at(chasers, 0), match.quaffle);
  const toQuaffle = least(match, chasers, (square) => at(costs, square));
  if (holder === null) {
    return { toHold: toQuaffle, toShoot: toQuaffle + at(onward, match.quaffle) + 1, odds, detour };
  }
  const exits = chasers.flatMap((chaser) => getaways(match, chaser));
  if (exits.length === 0) return { toHold: NEVER, toShoot: NEVER, odds, detour };
  const getaway = Math.min(...exits.map((square) => at(onward, square)));
  return { toHold: toQuaffle + 2, toShoot: toQuaffle + 2 + getaway + 1, odds, detour };
}

/** What the Quaffle promises a side that is about to roll, less what it then leaves the other. */
function quaffleThreat(first: Attack, second: Attack): number {
  const shoots = affords(first.toShoot);
  const holds = Math.max(shoots, affords(first.toHold));
  const nearness = ({ toShoot }: Attack): number => Math.max(0, 1 - toShoot / 24);
  return (
    0.05 * (second.detour - first.detour) +
    shoots * (2 * first.odds - 0.3 * second.odds) +
    (holds - shoots) * 0.25 * first.odds * nearness(first) -
    (1 - holds) * second.odds * (0.25 * nearness(second) + 0.5 * affords(second.toShoot))
  );
}

/** What a side's beaters can expect to knock out with one roll's actions. */
function bludgerThreat(match: Match, side: Side): number {
  const beaters = piecesOf(match, side, "beater");
  if (beaters.length === 0) return 0;
  const acting = { ...match, turn: side };
  let threat = 0;
  for (const bludger of match.bludgers) {
    let hit = ANY_HIT;
    for (const direction of DIRECTIONS) {
      let worth = 0;
      for (const { piece, odds } of targets(acting, bludger, direction)) {
        worth += odds * loss(match, piece);
      }
      hit = Math.max(hit, worth);
    }
    const costs = flightCosts(match, at(beaters, 0), bludger);
    // A beater that sits on a Bludger flies off and back. Anyone else on it keeps it from being hit.
    const cost = least(match, beaters, (square) => at(costs, square) || 2);
    const sitter = pieceAt(match, bludger);
    if (sitter === null || beaters.includes(sitter))
      threat += hit * affords(cost) * (1 - cost / 16);
  }
  return threat;
}

/** Whether players so crowd the Quaffle that neither side could bring it to a shooting line. */
export const isShutIn = (match: Match): boolean =>
  SIDES.every((side) => attack(match, side).toShoot >= NEVER);

/** From −1 to 1: how the first phase looks for a side whose rival is about to roll. */
export function outlook(match: Match, side: Side): number {
  const other = rival(side);
  if (isRacing(match)) return match.turn === side ? 1 : -1;
  const [theirs, ours] = [attack(match, other), attack(match, side)];
  const deadlock = theirs.toShoot >= NEVER && ours.toShoot >= NEVER ? DEADLOCK : 0;
  const lead =
    squad(match, side) -
    squad(match, other) -
    deadlock -
    quaffleThreat(theirs, ours) -
    0.4 * bludgerThreat(match, other) +
    0.3 * bludgerThreat(match, side);
  return lead / Math.sqrt(4 + lead * lead);
}
