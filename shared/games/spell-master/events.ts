import type { Seat, Step } from "#shared/engine/game.ts";
import type { SquareId } from "./content/board.ts";
import type { Tier } from "./content/card.ts";
import type { Character } from "./content/characters.ts";
import type { Grade, Schooling } from "./marking.ts";
import type { Ending, Trial } from "./shapes.ts";

/** No event names a spell: a candidate could read it in the log during the exam. */
export type Event =
  | { type: "enrolled"; seat: Seat; character: Character; level: Schooling }
  | { type: "roundBegan"; round: number }
  | { type: "walked"; seat: Seat; path: SquareId[] }
  | { type: "drew"; seat: Seat; tier: Tier }
  | { type: "foundNothing"; seat: Seat }
  | { type: "endedTurn"; seat: Seat }
  /** `years` counts the fee, and `medal` is there, only if the exam is for honours. */
  | { type: "handedIn"; seat: Seat; trial: Trial; tier: Tier; years: number; medal?: number }
  | { type: "medalMoved"; square: SquareId; points: number }
  | { type: "examOpened"; seat: Seat; trial: Trial }
  | { type: "answered"; seat: Seat }
  | { type: "voted"; seat: Seat }
  | { type: "unheard"; seat: Seat }
  | { type: "retried"; seat: Seat }
  | { type: "appealed"; seat: Seat; upheld: boolean }
  | { type: "fined"; seat: Seat; points: number }
  /** `points` counts the `honours`, if any were won. */
  | { type: "marked"; seat: Seat; tier: Tier; grade: Grade; points: number; honours?: number }
  | { type: "met"; seat: Seat; rival: Seat; duel: boolean }
  | { type: "unarmed"; seat: Seat }
  | { type: "armed"; seat: Seat; tier: Tier; years: number }
  | { type: "cast"; seat: Seat }
  | { type: "juryTied" }
  | { type: "duelWon"; seat: Seat; rival: Seat; by: Edge; points: number }
  /** No answer passed. `seats` are those who cast. */
  | { type: "duelFailed"; seats: Seat[] }
  /** A sixth spell makes this round the last. */
  | { type: "lastRound"; seat: Seat }
  | { type: "ended"; reason: Ending };

/** What decided a duel. `ground`: a dead heat, which goes to the player who was met. */
export type Edge = "walkover" | "jury" | "accuracy" | "time" | "ground";

export type Telling = Step<Event>;
