import type { Seat, Shapes, Step } from "./game.ts";

type MoveOf<S extends Shapes, Type> = Extract<S["move"], { type: Type }>;

/**
 * One type of move, for a game that has many. `fault` sifts what `offers` proposes and guards
 * `apply`, so `moves` and `play` cannot disagree. `Known` is what a state and a view have in common.
 */
export interface Rule<S extends Shapes, Known, Type extends S["move"]["type"]> {
  offers(known: Known, seat: Seat): MoveOf<S, Type>[];
  fault(known: Known, seat: Seat, move: MoveOf<S, Type>): S["reason"] | null;
  apply(state: S["state"], seat: Seat, move: MoveOf<S, Type>, step: Step<S["event"]>): void;
}
