import { inSentence } from "#client/ui/nouns.ts";
import {
  type Match,
  type Piece,
  roleOf,
  squareOf,
} from "#shared/games/hogwarts/quidditch/match.ts";
import { columnOf, rowOf, type Square } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { namesWords } from "../words/names.ts";

/** Who plays each side. */
export type SideNames = readonly [string, string];

export const ROLES = namesWords.of("roles");
export const CARD_NAMES = namesWords.of("cardNames");

/** As on a chessboard: "C5" is the centre. */
export const squareLabel = (square: Square): string =>
  `${"ABCDE"[columnOf(square)]}${rowOf(square) + 1}`;

export const roleName = (piece: Piece): string => inSentence(ROLES.value[roleOf(piece)]);
export const playerName = (match: Match, piece: Piece): string =>
  `${roleName(piece)} ${squareLabel(squareOf(match, piece) ?? 0)}`;
