import { sureOf } from "#client/tabletop/ask-first.tsx";
import type { Piece } from "#shared/games/hogwarts/quidditch/match.ts";
import type { MatchMove } from "#shared/games/hogwarts/quidditch/move.ts";
import type { Square } from "#shared/games/hogwarts/quidditch/pitch.ts";

export const playerMark = (piece: Piece): string => `.q-own[data-piece="${piece}"]`;
export const squareMark = (piece: Piece, square: Square): string =>
  `.q-spot[data-for="${piece}"][data-square="${square}"]`;

/** Selectors of what is tapped to make a move, in order. Each is on screen only after the one before. */
export function tapsOf(move: MatchMove): string[] {
  switch (move.type) {
    case "fly":
      return [playerMark(move.piece), squareMark(move.piece, move.to)];
    case "steal":
      return [
        playerMark(move.piece),
        `.q-spot.prey[data-for="${move.piece}"]`,
        `${squareMark(move.piece, move.to)}.getaway`,
      ];
    case "pass":
      return [
        playerMark(move.piece),
        `.q-match:has(${playerMark(move.piece)}[aria-current=true]) .do-pass`,
      ];
    // Hints and lessons keep the usual line-up, so players that were moved go back first.
    case "lineUp":
      return [".q-match .do-lineUp", ".q-match .do-usual"];
    case "beat":
      return [`.q-aim[data-direction="${move.direction}"]`];
    case "boost":
      return [`.tt-hand [data-id="${move.card}"]`, ".tt-close-up .primary"];
    case "rest":
      return [".q-match .do-rest", sureOf("rest")];
    default:
      return [`.q-match .do-${move.type}`];
  }
}
