import { COUNTDOWN_ROUNDS } from "./content/limits.ts";
import { STONE, WAND } from "./content/tokens.ts";
import { hasReturned, pawnOf, type Side, seatsOf } from "./pawns.ts";
import type { EndReason, PublicState, ReturnStep, State } from "./shapes.ts";

/** The side that each verdict makes the winner. */
export const VICTORS: Record<EndReason, Side | null> = {
  no_wand: "heroes",
  no_stone: "dark",
  horcruxes_left: "dark",
  final_roll: null,
};

/** Null when neither has his token: they pass each other. */
function verdictFor(stone: boolean, wand: boolean, horcruxes: number): EndReason | null {
  if (!wand) return stone ? "no_wand" : null;
  if (!stone) return "no_stone";
  return horcruxes > 0 ? "horcruxes_left" : "final_roll";
}

/** How a meeting of Harry and Voldemort would go now, or once a token is picked up. */
export function verdictOf(sight: PublicState, taking: readonly string[] = []): EndReason | null {
  if (!hasReturned(sight)) return null;
  const stone = taking.includes(STONE) || pawnOf(sight, "harry").tokens.includes(STONE);
  const wand = taking.includes(WAND) || pawnOf(sight, "voldemort").tokens.includes(WAND);
  return verdictFor(stone, wand, sight.horcruxes.length);
}

function win(state: State, side: Side, reason: EndReason): void {
  state.phase = { type: "over", outcome: { winners: seatsOf(state, side), reason } };
}

export function meet(state: State, step: ReturnStep): void {
  const verdict = verdictOf(state);
  if (!verdict) throw new Error("Harry and Voldemort meet with nothing to settle");
  step.emit({ type: "met", verdict });
  const victor = VICTORS[verdict];
  if (victor) win(state, victor, verdict);
  else state.phase = { type: "final", darkDie: null };
}

/** One die of the final roll. A tie starts it again. */
export function duel(state: State, darkDie: number | null, step: ReturnStep): void {
  const die = step.chance.die(6);
  step.emit({ type: "dueled", die, against: darkDie });
  if (darkDie === null) state.phase = { type: "final", darkDie: die };
  else if (die === darkDie) state.phase = { type: "final", darkDie: null };
  else win(state, die > darkDie ? "heroes" : "dark", "final_roll");
}

/** Starts either house rule against stalling, if its time has come. */
export function startCountdown(state: State, step: ReturnStep): void {
  const returned = hasReturned(state);
  const due = returned ? verdictOf(state) !== null : state.horcruxes.length === 0;
  if (!state.options.countdowns || !due || state.deadline !== null) return;
  state.deadline = state.round + COUNTDOWN_ROUNDS;
  step.emit({ type: "countdown", to: returned ? "meeting" : "return" });
}

/** The rounds that come after this one before a countdown ends. */
export const roundsLeft = ({ deadline, round }: PublicState): number | null =>
  deadline === null ? null : Math.max(0, deadline - round);
