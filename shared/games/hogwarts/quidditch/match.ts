import type { Seat, Step } from "#shared/engine/game.ts";
import type { QuidditchCard } from "./content/cards.ts";
import type { House } from "./content/houses.ts";
import type { MatchEvent } from "./events.ts";
import type { Side, Square } from "./pitch.ts";

export type { Side };

export const GOALS_TO_WIN = 2;
export const LAP = 24;
export const MATCH_POINTS = 40;

export type Role = "keeper" | "beater" | "chaser";
/** 0 to 5 play for side 0 and 6 to 11 for side 1: a keeper, two beaters, then three chasers. */
export type Piece = number;
export const TEAM_SIZE = 6;

export type MatchPhase =
  /** Before the toss: the side places its players. */
  | { type: "lineUp" }
  /** The first phase: the side spends its actions. */
  | { type: "actions" }
  /** A beater has reached a Bludger, and hits it at once. */
  | { type: "bludger"; beater: Piece }
  /** The second phase: the seeker is to roll. */
  | { type: "race" }
  /** The seeker has flown, and may play one card. */
  | { type: "card" };

/** All of a match is public. Its only secrets, the cards, are in a `Kit`. */
export interface Match {
  houses: [House, House];
  turn: Side;
  phase: MatchPhase;
  /** The last roll for actions or for a seeker. */
  dice: [number, number];
  actions: number;
  /** Where each piece is. Null: knocked out. */
  squares: (Square | null)[];
  /** A keeper or chaser on this square holds the Quaffle. */
  quaffle: Square;
  bludgers: Square[];
  goals: [number, number];
  /** How many squares of the lap each seeker has flown. */
  seekers: [number, number];
  /** Cards that lie face up until the match is over. */
  played: QuidditchCard[];
  winner: Side | null;
}

/** The cards that the game around a match lends to it. The match changes these lists in place. */
export interface Kit {
  hands: [QuidditchCard[], QuidditchCard[]];
  pile: QuidditchCard[];
  /** Who may see each side's hand. */
  seats: [Seat[], Seat[]];
}

export type MatchStep = Step<MatchEvent>;

export type MatchReason =
  | "match_over"
  | "not_now"
  | "bad_line_up"
  | "not_your_piece"
  | "out_of_reach"
  | "no_quaffle"
  | "not_on_shooting_line"
  | "nothing_to_steal"
  | "no_such_card";

export const sideOf = (piece: Piece): Side => (piece < TEAM_SIZE ? 0 : 1);
export const keeperOf = (side: Side): Piece => side * TEAM_SIZE;

export function roleOf(piece: Piece): Role {
  const rank = piece % TEAM_SIZE;
  if (rank === 0) return "keeper";
  return rank < 3 ? "beater" : "chaser";
}

export const squareOf = (match: Match, piece: Piece): Square | null => match.squares[piece] ?? null;

export function pieceAt(match: Match, square: Square): Piece | null {
  const piece = match.squares.indexOf(square);
  return piece < 0 ? null : piece;
}

/** A side's pieces that are still on the pitch. */
export function piecesOf(match: Match, side: Side, role?: Role): Piece[] {
  const pieces: Piece[] = [];
  for (let piece = keeperOf(side); piece < keeperOf(side) + TEAM_SIZE; piece++) {
    if (match.squares[piece] !== null && (!role || roleOf(piece) === role)) pieces.push(piece);
  }
  return pieces;
}

/** Who holds the Quaffle, or null if it is loose. */
export const carrier = (match: Match): Piece | null => pieceAt(match, match.quaffle);

/** Where the beater stands who is about to hit a Bludger. */
export const beaterSquare = (match: Match): Square | null =>
  match.phase.type === "bludger" ? squareOf(match, match.phase.beater) : null;

export const isRacing = ({ phase }: Match): boolean =>
  phase.type === "race" || phase.type === "card";
