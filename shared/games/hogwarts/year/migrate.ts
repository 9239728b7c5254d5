import type { Pupil, State } from "./shapes.ts";

type FirstState = Omit<State, "lastRound" | "pupils"> & { pupils: Omit<Pupil, "setOut">[] };

/** From rules 1, whose tables have no option that reads either field. */
export function migrate(stored: unknown): State {
  const state = stored as FirstState;
  return {
    ...state,
    lastRound: false,
    pupils: state.pupils.map((pupil) => ({ ...pupil, setOut: pupil.square !== "start" })),
  };
}
