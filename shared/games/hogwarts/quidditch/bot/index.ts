import type { Chance } from "#shared/engine/chance.ts";
import type { Level } from "#shared/engine/game.ts";
import { best } from "#shared/engine/list.ts";
import { type Distance, QUIDDITCH_CARDS, type QuidditchCard } from "../content/cards.ts";
import {
  beaterSquare,
  isRacing,
  type Kit,
  LAP,
  type Match,
  type MatchStep,
  piecesOf,
} from "../match.ts";
import type { MatchMove } from "../move.ts";
import { matchMoves, pieceMoves, quaffleMoves } from "../moves.ts";
import { rival, type Side } from "../pitch.ts";
import { playMatch } from "../play.ts";
import { isShutIn } from "./outlook.ts";
import { searched } from "./search.ts";
import { hitWorth, ideas } from "./tactics.ts";

/** One `random` action in so many has a point. With none, a match would last ten times as long. */
const PURPOSEFUL = 3;

/** Picks a piece, then a kind of move, then a move: among all moves alike, it would hardly ever shoot. */
function randomAction(match: Match, chance: Chance): MatchMove {
  const moves = pieceMoves(match, chance.pick(piecesOf(match, match.turn)));
  const kinds = [
    moves.filter(({ type }) => type === "fly"),
    moves.filter(({ type }) => type === "steal"),
    quaffleMoves(match),
  ].filter((kind) => kind.length > 0);
  return kinds.length > 0 ? chance.pick(chance.pick(kinds)) : { type: "rest" };
}

function cardWorth(match: Match, card: QuidditchCard): number {
  const mean = (distance: Distance = 0): number => (distance === "die" ? 3.5 : distance);
  const { ahead, back } = QUIDDITCH_CARDS[card];
  if (match.seekers[match.turn] + mean(ahead) >= LAP) return LAP + mean(ahead);
  // A card that would push a seeker back past the start is kept for later.
  return match.seekers[rival(match.turn)] < mean(back) ? -1 : mean(ahead) + mean(back);
}

function sensible(match: Match, hand: readonly QuidditchCard[]): MatchMove {
  if (match.phase.type === "actions") return best(ideas(match), ({ worth }) => worth).move;
  return best(matchMoves(match, hand), (move) => {
    if (move.type === "boost") return cardWorth(match, move.card);
    if (move.type !== "beat") return 0;
    return hitWorth(match, beaterSquare(match) ?? 0, move.direction);
  });
}

/** A move for the side whose turn it is. */
export function matchBot(
  match: Match,
  hand: readonly QuidditchCard[],
  level: Level,
  chance: Chance,
): MatchMove {
  if (level === "random") {
    if (match.phase.type !== "actions") return chance.pick(matchMoves(match, hand));
    return chance.die(PURPOSEFUL) === 1 ? sensible(match, hand) : randomAction(match, chance);
  }
  if (isRacing(match)) return sensible(match, hand);
  const move = level === "normal" ? sensible(match, hand) : searched(match);
  // In a scrum that no one flight opens, it stirs its players until one does.
  return move.type === "rest" && isShutIn(match) ? randomAction(match, chance) : move;
}

/** The game plays a side that no seat holds, for as long as that side has the turn. */
export function playGameSide(match: Match, side: Side, kit: Kit, step: MatchStep): void {
  while (match.winner === null && match.turn === side) {
    if (match.phase.type === "card") step.consultSecret();
    const move = matchBot(match, kit.hands[side], "normal", step.chance);
    const refusal = playMatch(match, move, kit, step);
    if (refusal) throw new Error(`The game's own Quidditch move is refused: ${refusal.refused}`);
  }
}
