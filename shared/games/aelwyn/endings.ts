import type { Outcome } from "#shared/engine/game.ts";
import { range } from "#shared/engine/list.ts";
import { removeFallenDice } from "./attack.ts";
import { unsealed, upright } from "./chests.ts";
import { heroOf, isStanding } from "./party.ts";
import { provesPossessed } from "./possession.ts";
import type { Ending, Phase, State, Step } from "./shapes.ts";

function teamIsDown(state: State, step: Step): boolean {
  const [survivor, another] = state.heroes.filter(isStanding);
  return !another && (!survivor || provesPossessed(state, survivor, step));
}

function endingOf(state: State, step: Step): Ending | null {
  if (upright(state).length === 0) return "pillars_fell";
  if (teamIsDown(state, step)) return "heroes_fell";
  return unsealed(state).length === 0 ? "sealed" : null;
}

/** Ends the game if it is won or lost, and turns the plaques over. */
export function checkEnd(state: State, step: Step): Phase | null {
  const ending = endingOf(state, step);
  if (!ending) return null;
  for (const hero of state.heroes) provesPossessed(state, hero, step);
  removeFallenDice(state);
  state.exposed = state.possessed !== null;
  step.emit({ type: "ended", ending, possessed: state.possessed });
  return { type: "over", ending };
}

/** A traitor wins alone when the team loses, and has no part in its victory. */
export function outcome(state: State): Outcome | null {
  if (state.phase.type !== "over") return null;
  const { ending } = state.phase;
  const traitor = state.possessed && state.seats > 1 ? heroOf(state, state.possessed).seat : null;
  const winners = range(state.seats).filter((seat) =>
    ending === "sealed" ? seat !== traitor : seat === traitor,
  );
  return { winners, reason: ending };
}
