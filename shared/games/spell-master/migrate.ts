import type { State } from "./shapes.ts";

/** Rules 1 had no honours. The state is a stored one, which the table has already played on. */
export function migrate(stored: unknown): State {
  const state = stored as State;
  state.medals = [];
  for (const wizard of state.wizards) {
    wizard.honours = 0;
    if (wizard.handedIn) wizard.handedIn.medal = 0;
    if (wizard.report) wizard.report.honours = 0;
  }
  if (state.phase.type === "exam") state.phase.medal = 0;
  return state;
}
