import { againstNormal, easyLength, longestDecision, seatShares, TARGETS } from "./figures.ts";

export const rows = (game, options) => [
  {
    figure: "Each seat's wins, over its fair share",
    seats: 2,
    games: 4000,
    target: TARGETS.fairShare,
    measure: (run) => seatShares(game, { options, ...run }),
  },
  {
    figure: "`strong` against `normal`, %",
    seats: 2,
    games: 2500,
    target: TARGETS.strong,
    measure: (run) => againstNormal(game, { options, player: "strong", ...run }).headToHead,
  },
  {
    figure: "Longest `strong` decision, ms",
    seats: 2,
    games: 60,
    target: TARGETS.decisionMs,
    measure: (run) => longestDecision(game, { options, ...run }),
  },
  {
    figure: "`random`'s moves over `normal`'s, without and with `corrected`",
    seats: 2,
    games: 500,
    target: TARGETS.easyLength,
    measure: (run) =>
      [false, true].map((corrected) => easyLength(game, { options: { corrected }, ...run })),
  },
];
