import type { Advice } from "#client/tabletop/game-client.ts";
import { targets } from "#shared/games/hogwarts/quidditch/bludger.ts";
import {
  beaterSquare,
  type Match,
  type Piece,
  roleOf,
  squareOf,
} from "#shared/games/hogwarts/quidditch/match.ts";
import type { MatchMove } from "#shared/games/hogwarts/quidditch/move.ts";
import { rowOf, type Square, span } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { tapsOf } from "../pitch/taps.ts";
import { hintsWords } from "../words/hints.ts";
import { CARD_NAMES, playerName, roleName, squareLabel } from "./names.ts";
import { reasonFor } from "./reasons.ts";

const words = hintsWords.of("advice");

function heading(match: Match, piece: Piece, to: Square): string {
  const text = words.value;
  if (to === match.quaffle) return text.toQuaffle;
  if (roleOf(piece) === "beater" && match.bludgers.includes(to)) return text.toBludger;
  const from = squareOf(match, piece) ?? to;
  const gain = (rowOf(to) - rowOf(from)) * (match.turn === 0 ? 1 : -1);
  const way =
    gain === 0 ? text.aside(span(from, to)) : (gain > 0 ? text.forward : text.back)(Math.abs(gain));
  return `${way} (${squareLabel(to)})`;
}

function instruction(move: MatchMove, match: Match): string {
  const text = words.value;
  switch (move.type) {
    case "fly":
      return text.fly(playerName(match, move.piece), heading(match, move.piece, move.to));
    case "steal":
    case "pass":
      return text[move.type](playerName(match, move.piece));
    case "beat": {
      const from = beaterSquare(match);
      const [target] = from === null ? [] : targets(match, from, move.direction);
      return target ? text.beat(roleName(target.piece)) : text.away;
    }
    case "boost":
      return text.boost(CARD_NAMES.value[move.card]);
    default:
      return text[move.type];
  }
}

export function adviseInMatch(move: MatchMove, match: Match): Advice {
  return { what: instruction(move, match), why: reasonFor(move, match), point: tapsOf(move) };
}
