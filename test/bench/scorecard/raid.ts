import { parse } from "valibot";
import { optionsOf } from "#shared/engine/presets.ts";
import { BOSSES } from "#shared/games/raid/content/bosses.ts";
import {
  all,
  easyLength,
  exampleBot,
  longestDecision,
  seatCounts,
  TARGETS,
  winRate,
} from "./figures.ts";

const biggestNumber = await exampleBot("biggest-number");

const feeble = { hp: 5000, cards: 1, damage: [10, 0, 0] };
/** Beside the presets. Against a Boss that hardly hurts, weak attacks drag on the longest. */
const ODD_OPTIONS = [
  { level: 1, mixedTeams: true },
  { level: 1, mixedTeams: true, ploys: true, hosted: true },
  { boss: "mossmoth", level: 1, mixedTeams: true, ploys: true, weakness: true },
  { mode: "light" },
  { bossSeat: true },
  { boss: { ...BOSSES.drednaw, levels: [feeble, feeble, feeble] }, mixedTeams: true },
];

export function worstEasyLength(game, { seed, games }) {
  const sets = [...game.presets.map(({ options }) => options), ...ODD_OPTIONS];
  const ratios = sets.flatMap((given) => {
    const options = parse(game.options, given);
    return seatCounts(game, options).map((seats) =>
      easyLength(game, { options, seats, seed, games }),
    );
  });
  return Math.max(...ratios);
}

export function rows(game, standard) {
  const known = new Map();
  /** `normal`'s figure serves several rows, and is played once. */
  const won = (player, { seats, seed, games }, options = standard) => {
    const key = `${player} ${seats} ${games} ${JSON.stringify(options)}`;
    if (!known.has(key))
      known.set(key, winRate(game, { options, levels: all(seats, player), seed, games }));
    return known.get(key);
  };
  const atEachSeatCount = (figure, games, target, measure) =>
    seatCounts(game, standard).map((seats) => ({ figure, seats, games, target, measure }));
  const elsewhere = ({ id }, index) => ({
    figure: `Preset \`${id}\`, won by \`normal\`, the biggest number, \`random\`, %`,
    seats: 4,
    games: 500,
    measure: (run) =>
      ["normal", biggestNumber, "random"].map((player) =>
        won(player, run, optionsOf(game, game.presets[index + 1])),
      ),
  });
  return [
    ...atEachSeatCount("Won by `normal`, %", 2500, TARGETS.cooperative, (run) =>
      won("normal", run),
    ),
    ...atEachSeatCount("Won by `random`, %", 500, TARGETS.random, (run) => won("random", run)),
    ...atEachSeatCount(
      "`strong` over `normal`, points",
      2500,
      TARGETS.strongerTeam,
      (run) => won("strong", run) - won("normal", run),
    ),
    ...atEachSeatCount(
      "Always the biggest number, points under `normal`",
      500,
      TARGETS.dull,
      (run) => won("normal", run) - won(biggestNumber, run),
    ),
    {
      figure: "Longest `strong` decision, ms",
      seats: 4,
      games: 30,
      target: TARGETS.decisionMs,
      measure: (run) => longestDecision(game, { options: standard, ...run }),
    },
    {
      figure: "`random`'s moves over `normal`'s, at the worst options and seats",
      seats: "1 to 5",
      games: 20,
      target: TARGETS.easyLength,
      measure: (run) => worstEasyLength(game, run),
    },
    ...game.presets.slice(1).map(elsewhere),
  ];
}
