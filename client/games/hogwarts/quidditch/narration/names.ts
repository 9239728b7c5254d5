import { translated } from "#client/ui/language.ts";
import type { QuidditchCard } from "#shared/games/hogwarts/quidditch/content/cards.ts";
import {
  type Match,
  type Piece,
  roleOf,
  squareOf,
} from "#shared/games/hogwarts/quidditch/match.ts";
import { columnOf, rowOf, type Square } from "#shared/games/hogwarts/quidditch/pitch.ts";

/** Who plays each side. */
export type SideNames = readonly [string, string];

export const ROLES = translated(
  { keeper: "Keeper", beater: "Beater", chaser: "Chaser" },
  { keeper: "Gardien", beater: "Batteur", chaser: "Poursuiveur" },
);

export const CARD_NAMES = translated<Record<QuidditchCard, string>>(
  {
    firebolt: "Firebolt burst",
    "wronski-feint": "Wronski Feint",
    confundus: "Confundus Charm",
    nimbus: "Nimbus 2000",
    tailwind: "Tailwind",
    "steep-dive": "Steep dive",
    "rogue-bludger": "Rogue Bludger",
    "thick-fog": "Thick fog",
    "shoulder-barge": "Shoulder barge",
  },
  {
    firebolt: "Accélération de l'Éclair de feu",
    "wronski-feint": "Feinte de Wronski",
    confundus: "Sortilège de confusion",
    nimbus: "Nimbus 2000",
    tailwind: "Vent arrière",
    "steep-dive": "Piqué",
    "rogue-bludger": "Cognard fou",
    "thick-fog": "Brouillard épais",
    "shoulder-barge": "Coup d'épaule",
  },
);

/** As on a chessboard: "C5" is the centre. */
export const squareLabel = (square: Square): string =>
  `${"ABCDE"[columnOf(square)]}${rowOf(square) + 1}`;

export const roleName = (piece: Piece): string => ROLES.value[roleOf(piece)].toLowerCase();
export const playerName = (match: Match, piece: Piece): string =>
  `${roleName(piece)} ${squareLabel(squareOf(match, piece) ?? 0)}`;
