import { check } from "./check.ts";
import type { Game, Refusal, Seat, Shapes, Step } from "./game.ts";
import { copy, copyState, equal } from "./json.ts";

export interface Advanced<S extends Shapes> {
  state: S["state"];
  /** The move as its schema reads it. */
  move: S["move"];
}

/** The engine's own reasons, which come before any rule of the game. */
export const NOT_YOUR_TURN = "not_your_turn";
const MALFORMED = "malformed";

export interface Refused extends Refusal {
  /** For a malformed move, the field at fault. */
  problem?: string;
}

/** Whether a seat may make this move out of turn. */
export function isCall<S extends Shapes>(
  game: Game<S>,
  state: S["state"],
  seat: Seat,
  input: unknown,
): boolean {
  return game.calls?.(game.view(state, seat)).some((call) => equal(call, input)) ?? false;
}

/** Plays an unchecked move as a pure function: the given state is never changed. */
export function advance<S extends Shapes>(
  game: Game<S>,
  state: S["state"],
  seat: Seat,
  input: unknown,
  step: Step<S["event"]>,
): Advanced<S> | Refused {
  if (!game.actors(state).includes(seat) && !isCall(game, state, seat, input)) {
    return { refused: NOT_YOUR_TURN };
  }
  const checked = check(game.move, input, "move");
  if ("problem" in checked) return { refused: MALFORMED, problem: checked.problem };
  const next = copyState(state);
  return game.play(next, seat, copy(checked.value), step) ?? { state: next, move: checked.value };
}
