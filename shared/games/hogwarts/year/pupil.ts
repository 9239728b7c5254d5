import type { Seat } from "#shared/engine/game.ts";
import { at, sum } from "#shared/engine/list.ts";
import type { SquareId } from "../core/map.ts";
import type { Token } from "./content/fortunes.ts";
import type { Conveyance, Merit } from "./events.ts";
import { LIFE_LIMIT } from "./options.ts";
import type { PublicState, State, YearStep } from "./shapes.ts";
import { pupilAt } from "./teams.ts";

/** How many of each token the box holds. */
const TOKENS: Record<Token, number> = { floo: 20, portkey: 10 };

export function score(
  state: State,
  team: number,
  change: number,
  merit: Merit,
  step: YearStep,
): void {
  const tally = at(state.teams, team);
  const amount = Math.max(change, -tally.points);
  if (amount === 0) return;
  tally.points += amount;
  step.emit({ type: "scored", team, amount, points: tally.points, for: merit });
}

/** Outside a fight's blows, life never falls below 1. */
export function changeLife(state: State, seat: Seat, change: number, step: YearStep): void {
  const pupil = pupilAt(state, seat);
  const amount = Math.max(change, 1 - pupil.life);
  if (amount === 0) return;
  pupil.life += amount;
  step.emit({ type: "life", seat, amount, life: pupil.life });
}

/** How much of the life that a square or an event offers a pupil can take. */
export function lifeTaken(sight: PublicState, seat: Seat, offered: number): number {
  if (!sight.options.lifeLimit) return offered;
  return Math.min(offered, Math.max(0, LIFE_LIMIT - pupilAt(sight, seat).life));
}

export function gainToken(state: State, seat: Seat, token: Token, step: YearStep): void {
  if (sum(state.pupils.map((pupil) => pupil[token])) >= TOKENS[token]) return;
  pupilAt(state, seat)[token]++;
  step.emit({ type: "token", seat, token });
}

/** Moves a pawn without walking. */
export function carry(
  state: State,
  seat: Seat,
  to: SquareId,
  by: Conveyance,
  step: YearStep,
): void {
  const pupil = pupilAt(state, seat);
  if (pupil.square === to) return;
  step.emit({ type: "moved", seat, to, by });
  pupil.square = to;
  pupil.setOut = true;
}

/** Moves a pawn for good, which ends any trip and any waiting. */
export function send(state: State, seat: Seat, to: SquareId, by: Conveyance, step: YearStep): void {
  carry(state, seat, to, by, step);
  Object.assign(pupilAt(state, seat), { back: null, waiting: false });
}

/** Stops waiting, and comes back from a trip if on one. */
export function comeBack(state: State, seat: Seat, step: YearStep): void {
  const { back, square } = pupilAt(state, seat);
  send(state, seat, back ?? square, "return", step);
}
