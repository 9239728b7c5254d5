import { parse } from "valibot";
import { seeded } from "#shared/engine/chance.ts";
import { at, range, sum } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import { PUPIL_IDS } from "#shared/games/hogwarts/core/sheets.ts";
import { odds } from "#shared/games/hogwarts/year/odds.ts";
import { membersOf, teamCount } from "#shared/games/hogwarts/year/teams.ts";
import {
  againstNormal,
  easyLength,
  exampleBot,
  longestDecision,
  seatCounts,
  TARGETS,
} from "./figures.ts";
import { census } from "./hogwarts-census.ts";

/** A share's standard error is about √((seats − 1) / games): 0.032 at two seats, 0.042 at eight. */
const yearsAt = (seats) => 500 * seats;

const YEAR_FIGURES = [
  ["Each seat's wins, over its fair share", TARGETS.fairShare, (year) => year.shares],
  ["Players who complete a mission, %", [90, 100], (year) => year.withMission],
  ["Fights against foes that `normal` loses, %", [10, 30], (year) => year.fightsLost],
  ["Missions that get played, of 30", [30, 30], (year) => year.tried.filter(Boolean).length],
  ["Points from exams, Quidditch and Action cards, %", [20, 100], (year) => year.schoolPoints],
  ["Winners with one mission or none, %", null, (year) => year.winnersOfOne],
  ["Median rounds", null, (year) => year.rounds],
];

/** The wins of a team of three, as a part of its own and those of a team of two. */
function largerTeam(game, { options, seats, ...run }) {
  const { shares } = census(game, { options, seats, ...run });
  const teams = range(teamCount({ options, seats })).map((team) =>
    membersOf({ options, seats }, team),
  );
  const [three, two] = [3, 2].map((size) => {
    const wins = teams
      .filter(({ length }) => length === size)
      .map((team) => sum(team.map((seat) => shares[seat])));
    return sum(wins) / wins.length;
  });
  return (100 * three) / (three + two);
}

/** A pupil's chance against a Duel card with the life and cards of the start. */
function freshDuels(game, { options, seed, games }) {
  const chances = range(games).map((index) => {
    const step = quietStep(seeded(`${seed}/${index}`));
    const state = game.setup(options, 2, step);
    for (const seat of [0, 1]) {
      const sheet = at(PUPIL_IDS, (index + seat) % PUPIL_IDS.length);
      game.play(state, seat, { type: "choose", sheet }, step);
    }
    return odds(game.view(state, 0), 0, { kind: "duel" }, 24);
  });
  return (100 * sum(chances)) / games;
}

/** `strong` with the pupil that `normal` would take, so that only its play counts. */
const strongPlay = (view, { bot }) => bot(view.phase.type === "choose" ? "normal" : "strong");

const EASY_TABLES = [
  ["first preset", null, 8, 20],
  ["quick", {}, 2, 60],
  ["quick", {}, 8, 20],
  ["long adult", { mode: "adult", length: "long" }, 8, 10],
  ["quick, in one team", { teams: "together" }, 2, 30],
];

export function rows(game, options) {
  const years = new Map();
  const yearOf = (run) => {
    if (!years.has(run.seats)) years.set(run.seats, census(game, { options, ...run }));
    return years.get(run.seats);
  };
  const versus = (player, run) => againstNormal(game, { options, player, ...run });
  const counts = seatCounts(game, options);
  const row = (figure, seats, games, target, measure) => ({
    figure,
    seats,
    games,
    target,
    measure,
  });
  return [
    ...YEAR_FIGURES.flatMap(([figure, target, read]) =>
      counts.map((seats) => row(figure, seats, yearsAt(seats), target, (run) => read(yearOf(run)))),
    ),
    row("A fresh pupil beats a Duel card, %", 2, 160, null, (run) =>
      freshDuels(game, { options, ...run }),
    ),
    ...[5, 7, 8].map((seats) =>
      row("A team of three against a team of two, %", seats, 200, TARGETS.side, (run) =>
        largerTeam(game, { ...run, options: { ...options, teams: "threes" } }),
      ),
    ),
    ...counts.map((seats) =>
      row(
        "`strong` against `normal`, %",
        seats,
        100 * seats,
        TARGETS.strong,
        (run) => versus("strong", run).headToHead,
      ),
    ),
    row(
      "The same, with a pupil drawn by lot",
      2,
      400,
      TARGETS.strong,
      (run) => versus(strongPlay, run).headToHead,
    ),
    row("Longest `strong` decision, ms", 3, 20, TARGETS.decisionMs, (run) =>
      longestDecision(game, { options, ...run }),
    ),
    ...counts.map((seats) =>
      row(
        "Shuttling for life: points behind `normal`, head to head",
        seats,
        200,
        TARGETS.dull,
        async (run) => {
          return 100 - 2 * versus(await exampleBot("hospital-shuttle"), run).headToHead;
        },
      ),
    ),
    ...EASY_TABLES.map(([name, chosen, seats, games]) =>
      row(
        `Moves of \`random\` bots over \`normal\`'s: ${name}`,
        seats,
        games,
        TARGETS.easyLength,
        (run) =>
          easyLength(game, { ...run, options: chosen ? parse(game.options, chosen) : options }),
      ),
    ),
  ];
}
