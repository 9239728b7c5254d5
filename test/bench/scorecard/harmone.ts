import { HOUSE_SET } from "#shared/games/harmone/content/house-set.ts";
import { againstNormal, easyLength, longestDecision, seatShares, TARGETS } from "./figures.ts";

/** The same game, in which seat 0 always takes the first turn. */
const seatZeroFirst = (game) => ({
  ...game,
  bot: (view, level, chance) =>
    view.phase.type === "toss"
      ? { type: "begin", first: view.you === 0 }
      : game.bot(view, level, chance),
});

export const rows = (game, options) => [
  {
    figure: "Each seat's wins, over its fair share",
    seats: 2,
    games: 2000,
    target: TARGETS.fairShare,
    measure: (run) => seatShares(game, { options, ...run }),
  },
  {
    figure: "The same, for whoever starts and whoever does not",
    seats: 2,
    games: 2000,
    target: TARGETS.fairShare,
    measure: (run) => seatShares(seatZeroFirst(game), { options, ...run }),
  },
  {
    figure: "`strong` against `normal`, %",
    seats: 2,
    games: 300,
    target: TARGETS.strong,
    measure: (run) => againstNormal(game, { options, player: "strong", ...run }).headToHead,
  },
  {
    figure: "Longest `strong` decision, ms",
    seats: 2,
    games: 30,
    target: TARGETS.decisionMs,
    measure: (run) => longestDecision(game, { options, ...run }),
  },
  {
    figure: "`random`'s moves over `normal`'s, with the worst starter deck in both seats",
    seats: 2,
    games: 100,
    target: TARGETS.easyLength,
    measure: (run) =>
      Math.max(
        ...Object.keys(HOUSE_SET.starters).map((id) =>
          easyLength(game, { options: { ...options, starters: [id, id] }, ...run }),
        ),
      ),
  },
];
