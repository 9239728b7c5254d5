import { count } from "#client/ui/phrasing.ts";

export default {
  measure: "Goals, plus the seeker’s squares",
  feats: {
    snitch: () => "Caught the Golden Snitch",
    goals: (goals: number) => `Scored ${count(goals, "goal")}`,
    saves: (shots: number) => `Saved ${count(shots, "shot")}`,
    knockOuts: (players: number) => `Knocked ${count(players, "player")} off a broom`,
    steals: (times: number) => `Stole the Quaffle ${times === 1 ? "once" : `${times} times`}`,
    flown: (squares: number) => `Flew ${count(squares, "square")}`,
  },
};
