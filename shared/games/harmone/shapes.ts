import type { Outcome, Seat, Step } from "#shared/engine/game.ts";
import type { CardId } from "./cards.ts";
import type { DeckFault } from "./decks.ts";
import type { Event } from "./events.ts";
import type { Square } from "./field.ts";
import type { Move } from "./move.ts";
import type { Options } from "./options.ts";

/** A deck holds no duplicate, so a seat and a card name one fighter. */
export interface Fighter {
  seat: Seat;
  card: CardId;
  square: Square;
  damage: number;
  /** Lasting changes to its printed attack and hit points. */
  attack: number;
  hp: number;
  /** Extra attack until the turn ends. */
  roused: number;
  /** It can neither move nor attack until its player's turn ends. */
  stunned: boolean;
  /** The foes on which it has spent its attack in this turn. */
  struck: CardId[];
}

/** The seat whose turn it is has declared an attack on this square. */
export interface Attack {
  type: "reaction";
  square: Square;
  engaging?: true;
}

export type Phase =
  | { type: "decks" }
  /** The winner of the toss chooses who starts. */
  | { type: "toss" }
  | { type: "turn" }
  | Attack
  | { type: "over"; outcome: Outcome };

export interface OpenSide {
  /** Left in this turn or, for the seat that waits, in store for its next. */
  actions: number;
  discards: CardId[];
  victories: CardId[];
}

/** What everyone sees. */
export interface PublicState {
  readonly options: Options;
  phase: Phase;
  /** The number of this turn, from 1, counting both seats'. */
  turns: number;
  /** The last turn that saw a draw, an elimination or a Victory card. */
  stirred: number;
  /** How many effects have brought cards back to a hand in this turn. */
  returns: number;
  /** In the order in which they were placed. */
  fighters: Fighter[];
  sides: OpenSide[];
}

export interface Side extends OpenSide {
  /** The deck as it was chosen. Empty until then. */
  list: CardId[];
  deck: CardId[];
  hand: CardId[];
}

export interface State extends PublicState {
  turn: Seat;
  sides: Side[];
}

export interface SeenSide extends OpenSide {
  /** How many cards each holds. */
  deck: number;
  hand: number;
}

/** What one seat knows. */
export interface PlainView extends PublicState {
  /** Whose turn it is, even while the other seat reacts. At the toss, its winner. */
  active: Seat;
  sides: SeenSide[];
  you: Seat | null;
  hand: CardId[];
  list: CardId[];
}

/** A fighter without the fields that are still as they were when it was placed. */
export type LeanFighter = Pick<Fighter, "seat" | "card" | "square"> & Partial<Fighter>;

/** Parts of a `PlainView` in a shorter form. They are public, but nothing here reads them. */
export interface Packed {
  /** The toss's winner, and then the seat that plays the odd turns. */
  first: Seat;
  turn: { number: number; actions: number };
  /** The actions that the other seat has in store for its turn. */
  reserve: number;
  field: LeanFighter[];
  /** By seat. */
  decks: number[];
  discards: CardId[][];
  victories: CardId[][];
}

export interface View extends PlainView, Packed {}

export type Reason =
  | DeckFault["rule"]
  | "unknown_starter"
  | "wrong_phase"
  | "empty_deck"
  | "not_in_hand"
  | "wrong_timing"
  | "too_costly"
  | "too_many_returns"
  | "not_your_base"
  | "base_taken"
  | "bad_target"
  | "no_fighter"
  | "stunned"
  | "pinned"
  | "not_ahead"
  | "blocked"
  | "one_on_one"
  | "no_rival"
  | "already_attacked";

export type Telling = Step<Event>;

export interface Harmone {
  options: Options;
  state: State;
  view: View;
  move: Move;
  event: Event;
  reason: Reason;
}
