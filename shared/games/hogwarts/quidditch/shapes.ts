import type { Seat } from "#shared/engine/game.ts";
import type { QuidditchCard } from "./content/cards.ts";
import type { House } from "./content/houses.ts";
import type { MatchEvent } from "./events.ts";
import type { Match, MatchReason } from "./match.ts";
import type { Move } from "./move.ts";
import type { Options } from "./options.ts";

// The game for two around one match. Each seat plays the side of its own number.

interface PublicState {
  options: Options;
  /** The houses chosen so far, by seat. */
  houses: House[];
  /** Null until both seats have a house. */
  match: Match | null;
}

export interface State extends PublicState {
  hands: [QuidditchCard[], QuidditchCard[]];
  pile: QuidditchCard[];
}

export interface View extends PublicState {
  you: Seat | null;
  hand: QuidditchCard[];
  /** How many cards each seat holds. */
  cards: number[];
}

export interface Quidditch {
  options: Options;
  state: State;
  view: View;
  move: Move;
  event: MatchEvent | { type: "houseChosen"; seat: Seat; house: House };
  reason: MatchReason | "house_taken";
}
