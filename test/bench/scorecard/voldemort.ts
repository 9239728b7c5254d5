import { range } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { playOut, simulate } from "#shared/engine/self-play.ts";
import { all, easyLength, longestDecision, seatCounts, TARGETS, winRate } from "./figures.ts";

/** Bots choose Pettigrew first, so seat 0 is the dark side. */
const sides = (seats, dark, heroes) => [dark, ...all(seats - 1, heroes)];

/** The percentage of games that the dark side wins, and that the heroes do. */
function sideWins(game, { options, seats, seed, games }) {
  const { wins } = simulate(game, { options, levels: all(seats, "normal"), seed }, games);
  return wins.slice(0, 2).map((won) => (100 * won) / games);
}

/** The percentage of games that `strong` wins as the dark side, and as all of the heroes. */
function strongWins(game, { seats, ...run }) {
  return [
    winRate(game, { ...run, levels: sides(seats, "strong", "normal"), seat: 0 }),
    winRate(game, { ...run, levels: sides(seats, "normal", "strong"), seat: 1 }),
  ];
}

/** Counts what happens in games between `normal` bots, as a percentage of the fights or games. */
function census(game, { options, seats, seed, games }) {
  const counts = { fights: 0, acted: 0, floo: 0, portkey: 0 };
  let defender = null;
  const watched = {
    ...game,
    play(state, seat, move, step) {
      if (state.phase.type === "fight" && state.phase.fight.go === 1 && defender) {
        counts.acted++;
        defender = null;
      }
      const emit = (event) => {
        if (event.type === "fightStarted") {
          counts.fights++;
          defender = event.pawns[1];
        }
        if (event.type === "carried" && event.by in counts) counts[event.by]++;
      };
      return game.play(state, seat, move, { ...step, emit });
    },
  };
  for (const index of range(games)) {
    playOut(watched, { options, levels: all(seats, "normal"), seed: `${seed}/${index}` });
  }
  return counts;
}

export function rows(game, options) {
  const everySeatCount = (row) => seatCounts(game, options).flatMap(row);
  const preset = (id) =>
    optionsOf(
      game,
      game.presets.find((each) => each.id === id),
    );
  const defaults = optionsOf(game, { options: {} });
  const everyOptionSet = [defaults, ...game.presets.map((each) => optionsOf(game, each))];
  return [
    ...everySeatCount((seats) => ({
      figure: "Won by the dark side, and by the heroes, %",
      seats,
      games: 800,
      target: TARGETS.side,
      measure: (run) => sideWins(game, { options, ...run }),
    })),
    ...[2, 3].flatMap((seats) => [
      {
        figure: "The same under `one-hero`, %",
        seats,
        games: 600,
        target: TARGETS.side,
        measure: (run) => sideWins(game, { options: preset("one-hero"), ...run }),
      },
    ]),
    ...everySeatCount((seats) => ({
      figure: "The same under `printed`, %",
      seats,
      games: 200,
      measure: (run) => sideWins(game, { options: preset("printed"), ...run }),
    })),
    ...everySeatCount((seats) => ({
      figure: "`strong` against `normal`: as the dark side, and as the heroes, %",
      seats,
      games: 300,
      target: TARGETS.strong,
      measure: (run) => strongWins(game, { options, ...run }),
    })),
    {
      figure: "Longest `strong` decision, ms",
      seats: 4,
      games: 20,
      target: TARGETS.decisionMs,
      measure: (run) => longestDecision(game, { options, ...run }),
    },
    {
      figure: "Fights in which the defender never has a move: default options, then this preset, %",
      seats: 4,
      games: 100,
      measure: (run) =>
        [defaults, options].map((each) => {
          const { fights, acted } = census(game, { options: each, ...run });
          return 100 - (100 * acted) / fights;
        }),
    },
    {
      figure: "Trips in a game: by Floo powder, and by Portkey",
      seats: 4,
      games: 200,
      measure: (run) => {
        const { floo, portkey } = census(game, { options, ...run });
        return [floo / run.games, portkey / run.games];
      },
    },
    ...everySeatCount((seats) => ({
      figure: "`random` bots' moves over `normal`'s, under the worst options",
      seats,
      games: 30,
      target: TARGETS.easyLength,
      measure: (run) =>
        Math.max(...everyOptionSet.map((each) => easyLength(game, { options: each, ...run }))),
    })),
  ];
}
