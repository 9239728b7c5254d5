import type { Seat } from "#shared/engine/game.ts";
import type { SquareId } from "./content/board.ts";
import type { Kind, SpellId, Tier } from "./content/card.ts";
import type { Character } from "./content/characters.ts";
import type { Event } from "./events.ts";
import type { Element, Grade, Schooling } from "./marking.ts";
import type { Move } from "./move.ts";
import type { Options } from "./options.ts";
import type { Stroke } from "./wand/stroke.ts";

export type Trial = "theory" | "practical";

/** A typed and drawn answer. `definition` names the spell whose definition was picked. */
export interface Written {
  formula: string;
  kind: Kind | null;
  definition: SpellId | null;
  stroke: Stroke;
}

export type Given = Written | "aloud";

/** What a player last gave, to show beside the card. */
export interface Report {
  /** Counts this player's reports. */
  number: number;
  trial: Trial | "duel";
  spell: SpellId;
  /** Null for a duel won without casting. */
  given: Given | null;
  right: Element[];
  grade: Grade | "won" | "lost";
  points: number;
  /** How many of those points are honours. */
  honours: number;
  /** In a duel, the time of the gesture. */
  ms: number | null;
}

/** A card that has been paid for. */
export interface Entry {
  spell: SpellId;
  trial: Trial;
  /** The points that a pass adds, if it is sat for honours. Otherwise 0. */
  medal: number;
}

export interface Medal {
  square: SquareId;
  points: number;
}

export interface Wizard {
  /** Null until the player has enrolled. */
  character: Character | null;
  level: Schooling;
  /** The squares of their latest turn, from the one where it began to where they stand. */
  trail: SquareId[];
  years: number;
  points: { exams: number; duels: number; penalties: number };
  /** How many of the exams' points are honours. */
  honours: number;
  validated: SpellId[];
  /** An adult's card, paid for and waiting for their next turn. */
  handedIn: Entry | null;
  report: Report | null;
}

/** A juror's vote, by show of hands. Null while it is awaited, and for whoever is being judged. */
export type Ballot<Vote> = Vote | "abstain" | null;

/** The exam of the player whose turn it is. */
export interface Exam extends Entry {
  type: "exam";
  /** The spells whose definitions are offered. None at pre-school. */
  choices: SpellId[];
  attempt: 1 | 2;
  /** `marked`: the candidate may still appeal or try again. */
  stage: "answer" | "vote" | "marked";
  /** Whether the answer may be spoken and mimed. */
  aloud: boolean;
  given: Given | null;
  /** By seat. Empty without a jury, and after an appeal. */
  ballots: Ballot<Element[]>[];
  right: Element[];
}

export interface Duellist {
  seat: Seat;
  /** `outvoted`: the jury did not choose this duellist, who may still appeal. */
  stage: "choose" | "declare" | "cast" | "done" | "unarmed" | "outvoted";
  spell: SpellId | null;
  choices: SpellId[];
  given: Given | null;
  ms: number | null;
}

export type Victor = Seat | "neither";

export interface Duel {
  type: "duel";
  /** The mover, then the player who was met. */
  duellists: [Duellist, Duellist];
  /** Whether the other players are still to decide it. */
  jury: boolean;
  /** By seat, once both have cast before a jury. */
  ballots: Ballot<Victor>[];
}

export interface Draw {
  type: "draw";
  cause: "house" | "failure";
}

export type Phase = { type: "enrol" } | { type: "walk" } | Draw | Exam | Duel | { type: "over" };

export type Ending = "six_spells" | "nine_rounds";

/** What everyone sees. */
export interface PublicState {
  readonly options: Options;
  round: number;
  /** Who opens each round. */
  first: Seat;
  turn: Seat;
  wizards: Wizard[];
  /** Where honours can be won. Empty without that house rule. */
  medals: Medal[];
  phase: Phase;
  /** Set once only the last exams, if any, are left. */
  ending: Ending | null;
}

export interface State extends PublicState {
  hands: SpellId[][];
  /** The top card of a pile is its last. */
  piles: Record<Tier, SpellId[]>;
}

export interface View extends PublicState {
  you: Seat | null;
  hand: SpellId[];
  /** By seat. Null for the seat whose `hand` this is. */
  handSizes: (number | null)[];
  pileSizes: Record<Tier, number>;
}

export type Reason =
  | "wrong_moment"
  | "character_taken"
  | "not_linked"
  | "too_far"
  | "already_visited"
  | "must_stop"
  | "no_exam_here"
  | "not_your_spell"
  | "tier_closed"
  | "too_few_years"
  | "must_write"
  | "no_second_try"
  | "no_appeal"
  | "not_a_duellist"
  | "cannot_pass"
  | "no_medal_here";

export interface SpellMaster {
  options: Options;
  state: State;
  view: View;
  move: Move;
  event: Event;
  reason: Reason;
}
