import type { Translated } from "#client/ui/language.ts";
import type { Shapes } from "#shared/engine/game.ts";

/** One thing to learn. Without `move` it is only read, and a button goes on. */
export interface Lesson<S extends Shapes = Shapes> {
  /** One or two short sentences. */
  text: Translated<string>;
  /** An answer that the learner is given. It is shown after the text, and never read aloud. */
  whisper?: Translated<string>;
  /**
   * CSS selectors of what to look at or tap, in the order of tapping. The arrow points at the last
   * one that is on screen, so a later one should match only once the earlier ones are done.
   */
  point?: string[];
  /** The move to make. The board offers no other, unless `accepts` does. */
  move?(view: S["view"]): S["move"];
  accepts?(move: S["move"], view: S["view"]): boolean;
  /** Keeps the lesson up for more moves, until this holds or the game ends. */
  until?(view: S["view"]): boolean;
  /** What the next dice and coins give, from this lesson's move on. Then the seed decides. */
  dice?: number[];
  coins?: boolean[];
  /** The other seats' next moves, in order. Then they play as `normal` bots. */
  replies?: S["move"][];
}

/** A short game on the real board and by the real rules, which the learner, in seat 0, wins. */
export interface Tutorial<S extends Shapes = Shapes> {
  options: object;
  seats: number;
  seed: string;
  /** Changes the state after set-up into the position that the lessons start from. */
  arrange?(state: S["state"]): void;
  lessons: Lesson<S>[];
}
