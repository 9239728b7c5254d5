import type { GenericSchema } from "valibot";
import type { Chance } from "./chance.ts";

/** Seats count from 0. */
export type Seat = number;

export const LEVELS = ["random", "normal", "strong"] as const;
export type Level = (typeof LEVELS)[number];

export interface Range {
  min: number;
  max: number;
}

export interface Outcome {
  winners: Seat[];
  reason: string;
}

/** Why the rules say no, as a code that the client puts into words. */
export interface Refusal<Reason extends string = string> {
  refused: Reason;
}

/** What a rule answers: nothing once it has played the move. */
export type Refused<Reason extends string = string> = Refusal<Reason> | undefined;

export function refuse<const Reason extends string>(reason: Reason): Refusal<Reason> {
  return { refused: reason };
}

export interface Tagged {
  type: string;
}

/** The types of one game. All of them are plain JSON: no `undefined`, `NaN`, `Map` or class. */
export interface Shapes {
  options: object;
  /** `options` never changes, so it is shared between copies and stored once, however bulky. */
  state: { readonly options: object };
  view: object;
  move: Tagged;
  /** The types `chat` and `notice` belong to the table. */
  event: Tagged;
  reason: string;
}

/** A ready-made way to play. It names only the options in which it differs from the defaults. */
export interface Preset<Options = object> {
  id: string;
  options: Partial<Options>;
}

/** What the rules may use, and must report, while they play one move. */
export interface Step<Event = Tagged> {
  readonly chance: Chance;
  /** Tells everyone, spectators included. */
  emit(event: Event): void;
  /** Tells these seats only. Everyone else gets `others`, if it is given. */
  whisper(seats: Seat[], event: Event, others?: Event): void;
  /** Call before reading anything that the mover cannot see. Stops prediction, and bars undo. */
  consultSecret(): void;
  /** Call when the move shows others what only the mover knew. Bars undo. */
  revealSecret(): void;
}

/**
 * The rules of one game. Only `play` and `correct` change what they are given: the engine hands
 * them a private copy, so to every other caller a move is a pure function (see `advance`).
 */
export interface Game<S extends Shapes = Shapes> {
  id: string;
  /** Goes up when a rule, a card or a shape changes. */
  rules: number;
  /** A strict object in which every option has a default. */
  options: GenericSchema<unknown, S["options"]>;
  /** The site opens with the first. One is `printed`: the rulebook, with no house rule. */
  presets: readonly Preset<S["options"]>[];
  /** The cards and the board as plain JSON, for programs. It is the same at every table, so it holds no secret. */
  content(): { cards: object; board: object };
  /** True of the options of a campaign's stage, which follow no preset and are nobody's house rules. */
  isStage?(options: S["options"]): boolean;
  /** The shape and bounds of a move. `play` is given only what passes. */
  move: GenericSchema<unknown, S["move"]>;

  seats(options: S["options"]): Range;
  /** At least the moves of the longest ordinary game. A table may store ten times as many rows. */
  longest: number;
  setup(options: S["options"], seats: number, step: Step<S["event"]>): S["state"];
  /** Who may move now: several in a vote or a race, nobody once the game is over. */
  actors(state: S["state"]): Seat[];
  /** Built from what the seat may see (null: a spectator). It may share parts with the state. */
  view(state: S["state"], seat: Seat | null): S["view"];
  /** One state that could lie behind this view. It shares nothing with the view but `options`. */
  imagine(view: S["view"], chance: Chance): S["state"];
  /** What this view's seat may do now. For open-ended moves, some complete legal ones. */
  moves(view: S["view"]): S["move"][];
  /** What this view's seat may call out even when it is no actor. Nobody waits for these. */
  calls?(view: S["view"]): S["move"][];
  /** Plays an actor's move, or a call, in place, or refuses it before changing anything. */
  play(
    state: S["state"],
    seat: Seat,
    move: S["move"],
    step: Step<S["event"]>,
  ): Refused<S["reason"]>;
  outcome(state: S["state"]): Outcome | null;
  /** The budget is iterations, never time. */
  bot(view: S["view"], level: Level, chance: Chance): S["move"];
  /** What a bot or a clock plays at a table where only a person can know the move, or else null. */
  standIn?(view: S["view"], chance: Chance): S["move"] | null;
  /** The seat of a host who only runs the game's own side. No score counts it as winning or losing. */
  dealer?(options: S["options"], seats: number): Seat | null;
  /** The options of the game that this ended one leads to, as in a campaign, or null for the same again. */
  sequel?(state: S["state"]): S["options"] | null;
  /** How the game ends when a seat gives up, or null if it goes on with a bot in that seat. */
  resign(state: S["state"], seat: Seat): Outcome | null;

  /**
   * True if these options, or this move under them, carry players' own content, such as a typed-in
   * card. A listed table takes neither.
   */
  private?(options: S["options"], move?: S["move"]): boolean;
  /**
   * True of a move that brings the game no nearer its end and can be made again and again, such as
   * a free coin flip. It renews no clock, and a table takes only so many a minute.
   */
  idle?(state: S["state"], seat: Seat, move: S["move"]): boolean;
  /** By kind, the signals that may pass at a listed table. Every other is dropped there. */
  signals?: Record<string, GenericSchema>;
  /** True while the rules forbid chat and pointing. */
  silent?(state: S["state"]): boolean;
  /** Bounds a time that a person's device claims, by how long the table saw the decision open. */
  timed?(move: S["move"], elapsedMs: number): S["move"];
  /** Lets a table go on from a position that was played elsewhere. */
  resume?: Resume<S>;
  /** Lets the host of a table mend the state by hand, and undo any step. */
  referee?: Referee<S>;
  /** Brings a state stored under rules number `from` to the next number. */
  migrate?(state: unknown, from: number): unknown;
}

export interface Resume<S extends Shapes, Position = unknown> {
  /** Accepts only a position that the rules can go on from. */
  position: GenericSchema<unknown, Position>;
  /** The state at that position, with its hidden piles reshuffled. */
  setup(
    position: Position,
    options: S["options"],
    seats: number,
    step: Step<S["event"]>,
  ): S["state"];
}

export interface Referee<S extends Shapes, Correction = unknown> {
  /** Whether a table with these options has a referee. */
  allowed(options: S["options"]): boolean;
  correction: GenericSchema<unknown, Correction>;
  correct(state: S["state"], correction: Correction, step: Step<S["event"]>): Refused<S["reason"]>;
}

/** The games that a table, a server or a test can run. */
export type Games = ReadonlyMap<string, Game>;

export function registry(...games: Game[]): Games {
  return new Map(games.map((game) => [game.id, game]));
}
