import type { ComponentChildren } from "preact";
import type { Tune } from "#client/ui/synth.ts";
import type { Seat, Shapes } from "#shared/engine/game.ts";
import type { Scene } from "./game-client.ts";

/** One line of the chart, at one moment of the game. */
export interface Reading {
  name: string;
  value: number;
  /** Whose colour it takes. Without it, give a `colour`. */
  seat?: Seat;
  colour?: string;
}

/** Something that a player may have done best. */
export interface Feat<S extends Shapes = Shapes> {
  icon: string;
  /** Whom an event credits, and with how much. `before` is the view before the event's move. */
  credit?(event: S["event"], before: S["view"]): [seat: Seat, amount: number] | null;
  /** Instead of `credit`, where the game keeps the count itself: a seat's total in the last view. */
  kept?(last: S["view"], seat: Seat): number;
  /** Such as "Dealt 640 damage". */
  says(total: number): string;
}

/** What the ending shows of a game that is over. All of it is read from a spectator's views and events. */
export interface Review<S extends Shapes = Shapes> {
  /** What the chart follows, such as "Points". */
  measure(): string;
  /** The chart's lines: the same ones, in the same order, at every moment. */
  readings(scene: Scene<S>): Reading[];
  /** Orders those on the podium who did not win, and is written on its steps. A cooperative game has none. */
  score?(scene: Scene<S>, seat: Seat): number;
  /** The proudest first. Have more than there are seats, and end on one that anyone earns. */
  feats: Feat<S>[];
  /** The last event for which this holds is the last blow, or the last dice. */
  isClimax(event: S["event"]): boolean;
  /** Its picture, about 5 em tall. The log's sentence is written beside it. */
  Climax(props: { event: S["event"]; scene: Scene<S> }): ComponentChildren;
  /** Two seconds or so each, from `melody`. */
  tunes: { won: Tune; lost: Tune };
}
