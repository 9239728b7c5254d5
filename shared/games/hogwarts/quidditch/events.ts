import type { QuidditchCard } from "./content/cards.ts";
import type { House } from "./content/houses.ts";
import type { Piece } from "./match.ts";
import type { Side, Square } from "./pitch.ts";

/** Every type starts with `match`, so that a game can mix these with its own events. */
export type MatchEvent =
  /** The sides are to place their players. The toss comes after. */
  | { type: "matchOpened"; houses: [House, House] }
  | { type: "matchLinedUp"; side: Side; squares: Square[] }
  | { type: "matchStarted"; houses: [House, House]; dice: [number, number]; first: Side }
  | { type: "matchTurn"; side: Side; dice: [number, number] }
  /** A path starts on the square that is left. */
  | { type: "matchFlew"; piece: Piece; path: Square[] }
  | { type: "matchCaught"; piece: Piece }
  | { type: "matchStole"; piece: Piece; from: Piece }
  | { type: "matchPassed"; from: Piece; to: Piece; path: Square[] }
  /** `save` is null when the keeper has been knocked out. */
  | { type: "matchShot"; piece: Piece; die: number; save: number | null; goal: boolean }
  | { type: "matchPutBack"; square: Square }
  | { type: "matchBeat"; piece: Piece; die: number; path: Square[] }
  | { type: "matchDodge"; piece: Piece; die: number; out: boolean }
  | { type: "matchDrew"; side: Side; card: QuidditchCard | null }
  | { type: "matchRace"; side: Side; by: "goals" | "knockouts" }
  | { type: "matchDashed"; side: Side; dice: [number, number]; to: number }
  | { type: "matchCard"; side: Side; card: QuidditchCard; ahead: number; back: number }
  | { type: "matchWon"; side: Side };
