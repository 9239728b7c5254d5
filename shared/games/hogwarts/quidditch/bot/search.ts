import { copy } from "#shared/engine/json.ts";
import { best, range } from "#shared/engine/list.ts";
import { ScriptedChance } from "#shared/engine/scripted-chance.ts";
import { quietStep } from "#shared/engine/step.ts";
import { LONGEST_HIT } from "../bludger.ts";
import { freeSquares, lineUpOf, withLineUp } from "../line-up.ts";
import {
  beaterSquare,
  isRacing,
  type Kit,
  keeperOf,
  type Match,
  type MatchStep,
  pieceAt,
  piecesOf,
  sideOf,
  TEAM_SIZE,
} from "../match.ts";
import type { MatchMove } from "../move.ts";
import { matchMoves, pieceMoves } from "../moves.ts";
import { type Direction, lineFrom, rival, type Side, type Square } from "../pitch.ts";
import { playMatch } from "../play.ts";
import { isInZone, ownCarrier, shotOdds } from "../quaffle.ts";
import { outlook } from "./outlook.ts";
import { hitWorth, ideas, rowsToGoal } from "./tactics.ts";

// The `strong` bot: it follows its ideas through the turn and through every throw of the dice, and
// spends what is left on blocking the way, guarding the Quaffle and keeping out of Bludgers' lines.

/** What an action left over is worth, since it will better the position. */
const SPARE_ACTION = 0.012;
/** The moves of its own turn that it looks ahead. A Bludger, with its many outcomes, counts double. */
const DEPTH = 4;
const IDEAS_FOLLOWED = 3;

/** Dice that a move may roll, and how likely they are. */
interface Throw {
  dice: number[];
  odds: number;
}

function hitThrows(match: Match, from: Square, direction: Direction): Throw[] {
  const line = lineFrom(from, direction).slice(0, LONGEST_HIT);
  const throws: Throw[] = [];
  const dodges: number[] = [];
  let flying = 1;
  for (const [index, square] of line.entries()) {
    const reaches = (LONGEST_HIT - index) / LONGEST_HIT;
    const piece = pieceAt(match, square);
    if (piece !== null && sideOf(piece) !== match.turn) {
      flying /= 2;
      throws.push({ dice: [index + 1, ...dodges, 1], odds: reaches * flying });
      dodges.push(6);
    }
    const stops = index === line.length - 1 ? reaches : 1 / LONGEST_HIT;
    throws.push({ dice: [index + 1, ...dodges], odds: stops * flying });
  }
  return throws;
}

/** Every way in which a move can turn out. */
export function throwsOf(match: Match, move: MatchMove): Throw[] {
  if (move.type === "beat") return hitThrows(match, beaterSquare(match) ?? 0, move.direction);
  if (move.type !== "shoot") return [{ dice: [], odds: 1 }];
  return [
    { dice: [6, 1], odds: shotOdds(match) },
    { dice: [1, 6], odds: 1 - shotOdds(match) },
  ];
}

/** The match after a move. The next turn's roll is never read, so any dice will do for it. */
function after(match: Match, move: MatchMove, dice: number[], chance: ScriptedChance): Match {
  const next = copy(match);
  const kit: Kit = { hands: [[], []], pile: [], seats: [[], []] };
  const step: MatchStep = quietStep(chance);
  chance.dice = [...dice, 1, 1];
  playMatch(next, move, kit, step);
  return next;
}

class Search {
  readonly #chance = new ScriptedChance("search");
  readonly #side: Side;

  constructor(side: Side) {
    this.#side = side;
  }

  /** How things stand if nothing more is tried this turn. */
  settled(match: Match): number {
    const putBack = this.#goesOn(match) && isInZone(match, this.#side);
    return outlook(putBack ? after(match, { type: "rest" }, [], this.#chance) : match, this.#side);
  }

  /** What a move is worth, on average over its dice. */
  worth(match: Match, move: MatchMove, depth: number): number {
    const left = depth - (move.type === "beat" ? 2 : 1);
    let worth = 0;
    for (const { dice, odds } of throwsOf(match, move)) {
      if (odds > 0) worth += odds * this.#follow(after(match, move, dice, this.#chance), left);
    }
    return worth;
  }

  /** The flight that betters the position most for its cost, if any does. */
  tidy(match: Match): MatchMove {
    const now = this.settled(match);
    const holder = ownCarrier(match);
    const runs = (holder === null ? [] : pieceMoves(match, holder)).filter(
      (move) => "to" in move && rowsToGoal(match, move.to) < rowsToGoal(match, match.quaffle),
    );
    const others = piecesOf(match, this.#side)
      .filter((piece) => piece !== holder)
      .flatMap((piece) => pieceMoves(match, piece));
    const rest: MatchMove[] = runs.length > 0 ? runs : [{ type: "rest" }];
    return best([...rest, ...others], (move) => {
      if (move.type === "rest") return 0.001;
      const next = after(match, move, [], this.#chance);
      if (next.phase.type === "bludger") return 0;
      const cost = match.actions - (this.#goesOn(next) ? next.actions : 0);
      const gain = (this.settled(next) - now) / Math.sqrt(cost);
      return gain > 0.001 || runs.includes(move) ? gain : -1;
    });
  }

  #goesOn(match: Match): boolean {
    return match.turn === this.#side && !isRacing(match);
  }

  #follow(match: Match, depth: number): number {
    if (!this.#goesOn(match)) return this.settled(match);
    if (match.phase.type === "bludger") {
      const aim = best(matchMoves(match, []), (move) =>
        move.type === "beat" ? hitWorth(match, beaterSquare(match) ?? 0, move.direction) : 0,
      );
      return this.worth(match, aim, depth);
    }
    const settled = (): number => this.settled(match) + SPARE_ACTION * match.actions;
    if (depth <= 0) return settled();
    const followed = ideas(match)
      .filter((idea) => idea.worth > 1)
      .sort((a, b) => b.worth - a.worth)
      .slice(0, IDEAS_FOLLOWED);
    let worth = followed.some(({ urgent }) => urgent) ? -1 : settled();
    for (const { move } of followed) worth = Math.max(worth, this.worth(match, move, depth));
    return worth;
  }
}

/** Moves each player in turn to its best square, not knowing who will win the toss. */
function bestLineUp(match: Match): Square[] {
  const side = match.turn;
  const worth = (squares: Square[]): number => {
    const placed = withLineUp(match, side, squares);
    return outlook(placed, side) - outlook(placed, rival(side));
  };
  return range(TEAM_SIZE).reduce(
    (squares, rank) => {
      const moved = freeSquares(squares, keeperOf(side) + rank).map((to) => squares.with(rank, to));
      return best([squares, ...moved], worth);
    },
    lineUpOf(match, side),
  );
}

/** Its move before the race. */
export function searched(match: Match): MatchMove {
  if (match.phase.type === "lineUp") return { type: "lineUp", squares: bestLineUp(match) };
  const search = new Search(match.turn);
  if (match.phase.type === "bludger") {
    return best(matchMoves(match, []), (move) => search.worth(match, move, DEPTH - 1));
  }
  const tried = ideas(match).filter(({ worth }) => worth > 1);
  // Two sides that only guard would never finish, so it takes the Quaffle and shoots whenever it can.
  const quiet = tried.some(({ urgent }) => urgent) ? [] : [search.tidy(match)];
  return best([...quiet, ...tried.map(({ move }) => move)], (move) =>
    move.type === "rest" ? search.settled(match) : search.worth(match, move, DEPTH),
  );
}
