import { againstNormal, longestDecision, seatShares, TARGETS } from "./figures.ts";

export const rows = (game, options) => [
  {
    figure: "Each seat's wins, over its fair share",
    seats: 2,
    games: 2000,
    target: TARGETS.fairShare,
    measure: (run) => seatShares(game, { options, ...run }),
  },
  {
    figure: "`strong` against `normal`, %",
    seats: 2,
    games: 400,
    target: TARGETS.strong,
    measure: (run) => againstNormal(game, { options, player: "strong", ...run }).headToHead,
  },
  {
    figure: "Longest `strong` decision, ms",
    seats: 2,
    games: 10,
    target: TARGETS.decisionMs,
    measure: (run) => longestDecision(game, { options, ...run }),
  },
];
