import type { Chance } from "#shared/engine/chance.ts";
import type { Level, Seat, Shapes } from "#shared/engine/game.ts";

/**
 * What the laws need to know about a game, written apart from its `view` and `imagine` so that a
 * fault in those cannot hide itself.
 */
export interface Audit<S extends Shapes = Shapes> {
  /** The main options. Each is played at every seat count that it allows. */
  options: object[];
  /** Every card, token and piece, wherever it lies. Null while players are still choosing them. */
  pieces(state: S["state"]): string[] | null;
  /**
   * Rearranges, in place, all that a seat (null: a spectator) cannot see. Null only for a game
   * that hides nothing.
   */
  reshuffle: ((state: S["state"], seat: Seat | null, chance: Chance) => void) | null;
  /** Whether these options take every secret out of a game that has some. */
  open?(options: S["options"]): boolean;
  /** Ids hidden from a seat. One that is hidden before and after a move is in none of its events. */
  hidden(state: S["state"], seat: Seat | null): string[];
  /** Every phase, by the name that `phase` gives. The traces must reach each, and no other. */
  phases: string[];
  phase(state: S["state"]): string;
  /**
   * Each secret by name: its value while it is hidden from a seat, and null when there is none or
   * the seat knows it. The traces must reach each, and `reshuffle` must be seen to change it.
   */
  secrets: Record<string, (state: S["state"], seat: Seat | null) => unknown>;
  /**
   * Whether the rules let this event show a seat something that was hidden, as a card that is
   * drawn or turned up does. `after` is the state that its move ends on. Keep this list short: no
   * other event may be the first to differ between two games that differ only in their secrets.
   */
  shows(event: S["event"], after: S["state"], seat: Seat | null): boolean;
  /**
   * For a client with `during`: the part of a view that it must keep up with, such as lives, places
   * and scores. Whatever else it changes must also end as the move does.
   */
  follows?(view: S["view"]): unknown;
  /** For a game with `resume`: the position of a state, or null where a game cannot go on from it. */
  position?(state: S["state"]): unknown;
  /** For a game with a referee: corrections to try here, of every kind. Some may be refused. */
  corrections?(view: S["view"], chance: Chance): unknown[];
  /** The bots that play, one game for each entry. The default is `random`, then `normal`. */
  levels?: Level[];
  /** Options that are played by both of those, where `levels` spares the rest a slow one. */
  thorough?: object[];
  /** How many positions of each game get the costly checks. The default is 40. */
  samples?: number;
}
