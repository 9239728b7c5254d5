import { percent } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import { knockOutOdds } from "#shared/games/hogwarts/quidditch/bludger.ts";
import { isShutIn } from "#shared/games/hogwarts/quidditch/bot/outlook.ts";
import { rowsToGoal } from "#shared/games/hogwarts/quidditch/bot/tactics.ts";
import { QUIDDITCH_CARDS } from "#shared/games/hogwarts/quidditch/content/cards.ts";
import { passCosts } from "#shared/games/hogwarts/quidditch/flight.ts";
import {
  beaterSquare,
  carrier,
  isRacing,
  LAP,
  type Match,
  type Piece,
  roleOf,
  squareOf,
} from "#shared/games/hogwarts/quidditch/match.ts";
import type { MatchMove } from "#shared/games/hogwarts/quidditch/move.ts";
import { DIRECTIONS, type Square, span } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { leadsToShot, shotOdds } from "#shared/games/hogwarts/quidditch/quaffle.ts";
import { quidditchFace } from "../cards.ts";
import { hintsWords } from "../words/hints.ts";

const words = hintsWords.of("reasons");

function flightReason(match: Match, piece: Piece, to: Square): string {
  const text = words.value;
  const holder = carrier(match);
  if (isShutIn(match)) return text.scrum;
  if (roleOf(piece) === "beater") {
    return text.hunt(percent(Math.max(...DIRECTIONS.map((way) => knockOutOdds(match, to, way)))));
  }
  if (holder === piece) {
    if (leadsToShot(match, { piece, to })) return text.attack;
    const rows = rowsToGoal(match, to);
    return rows === 0 ? text.onLine : text.advance(rows);
  }
  if (to === match.quaffle) return text.loose;
  if (holder !== null && roleOf(holder) === "keeper") return text.cover;
  return text.chase(span(to, match.quaffle));
}

/** Why the `normal` bot makes a move. */
export function reasonFor(move: MatchMove, match: Match): string {
  const text = words.value;
  const toGo = LAP - match.seekers[match.turn];
  switch (move.type) {
    case "fly":
      return flightReason(match, move.piece, move.to);
    case "pass":
      return text.pass(at(passCosts(match, match.turn), squareOf(match, move.piece) ?? 0));
    case "shoot":
      return shotOdds(match) === 1 ? text.openGoal : text.shot(percent(shotOdds(match)));
    case "beat": {
      const odds = knockOutOdds(match, beaterSquare(match) ?? 0, move.direction);
      return odds > 0 ? text.hit(percent(odds)) : text.miss;
    }
    case "rest":
      return isRacing(match) ? text.keep : text.idle(match.actions);
    case "dash":
      return text.dash(toGo);
    case "boost": {
      const { ahead = 0 } = QUIDDITCH_CARDS[move.card];
      return (ahead === "die" ? 1 : ahead) >= toGo ? text.finish : quidditchFace(move.card).text;
    }
    default:
      return text[move.type];
  }
}
