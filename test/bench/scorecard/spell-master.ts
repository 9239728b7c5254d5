import { optionsOf } from "#shared/engine/presets.ts";
import { simulate } from "#shared/engine/self-play.ts";
import {
  againstNormal,
  all,
  easyLength,
  exampleBot,
  longestDecision,
  seatCounts,
  seatShares,
  TARGETS,
} from "./figures.ts";

const nearestExam = await exampleBot("nearest-exam");

/** Walks, draws and hands in as one level does, and answers as another. */
function hybrid(planning, memory) {
  return ({ phase }, { bot }) => bot(["walk", "draw"].includes(phase.type) ? planning : memory);
}

/** The percentage of this player's turns that end in an exam, among its likes. */
function examTurns(game, { options, player, seats, seed, games }) {
  const ends = { handIn: 0, endTurn: 0 };
  const counted = (view, aids) => {
    const move = player(view, aids);
    if (move.type in ends) ends[move.type]++;
    return move;
  };
  simulate(game, { options, levels: all(seats, counted), seed }, games);
  return (100 * ends.handIn) / (ends.handIn + ends.endTurn);
}

export function rows(game, options) {
  const defaults = optionsOf(game, { options: {} });
  const everySeatCount = (row) => seatCounts(game, options).flatMap(row);
  const played = new Map();
  /** Two rows read the same games. */
  const dull = (run) => {
    if (!played.has(run.seats)) {
      played.set(run.seats, againstNormal(game, { options, player: nearestExam, ...run }));
    }
    return played.get(run.seats);
  };
  const headToHead = (player) => (run) =>
    againstNormal(game, { options, player, ...run }).headToHead;
  const everyOptionSet = [
    defaults,
    ...game.presets.map((preset) => optionsOf(game, preset)),
  ].flatMap((each) => ["automatic", "jury"].map((examiner) => ({ ...each, examiner })));
  return [
    ...everySeatCount((seats) => ({
      figure: "Each seat's wins, over its fair share",
      seats,
      games: 500 * seats,
      target: TARGETS.fairShare,
      measure: (run) => seatShares(game, { options, ...run }),
    })),
    ...everySeatCount((seats) => ({
      figure: "`strong` against `normal`, %",
      seats,
      games: 120,
      target: TARGETS.strong,
      measure: headToHead("strong"),
    })),
    ...[2, 4, 6].flatMap((seats) => [
      {
        figure: "… by memory alone (`normal`'s walks), %",
        seats,
        games: 240,
        measure: headToHead(hybrid("normal", "strong")),
      },
      {
        figure: "… by planning alone (`normal`'s answers), %",
        seats,
        games: 2400 / seats,
        measure: headToHead(hybrid("strong", "normal")),
      },
    ]),
    ...everySeatCount((seats) => [
      {
        figure: "The nearest exam: its wins, a `normal` seat's, and head to head, %",
        seats,
        games: 300,
        measure: (run) => Object.values(dull(run)),
      },
      {
        figure: "The nearest exam: points of win rate behind a `normal` seat",
        seats,
        games: 300,
        target: TARGETS.dull,
        measure: (run) => dull(run).normal - dull(run).own,
      },
    ]),
    ...[2, 4].map((seats) => ({
      figure: "The nearest exam on the default options: the same three figures, %",
      seats,
      games: 400,
      measure: (run) =>
        Object.values(againstNormal(game, { options: defaults, player: nearestExam, ...run })),
    })),
    {
      figure:
        "Turns that end in an exam: the nearest exam on the default options, then `normal`, %",
      seats: 4,
      games: 50,
      measure: (run) => [
        examTurns(game, { options: defaults, player: nearestExam, ...run }),
        examTurns(game, { options, player: hybrid("normal", "normal"), ...run }),
      ],
    },
    {
      figure: "Longest `strong` decision, ms",
      seats: 4,
      games: 10,
      target: TARGETS.decisionMs,
      measure: (run) => longestDecision(game, { options, ...run }),
    },
    ...everySeatCount((seats) => ({
      figure: "`random` bots' moves over `normal`'s, under the worst options",
      seats,
      games: 10,
      target: TARGETS.easyLength,
      measure: (run) =>
        Math.max(...everyOptionSet.map((each) => easyLength(game, { options: each, ...run }))),
    })),
  ];
}
