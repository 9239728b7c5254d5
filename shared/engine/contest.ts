import type { Game, Shapes } from "./game.ts";
import { at, range, sum } from "./list.ts";
import { type Match, simulate, type Tally } from "./self-play.ts";

export interface Score {
  wins: number;
  /** The share of all games that it won, from 0 to 1. */
  rate: number;
  /** Its true rate is within this of `rate`, 19 times in 20. */
  margin: number;
  /** How it did in each seat. */
  seats: { games: number; wins: number }[];
}

export interface Report extends Tally {
  swapped: boolean;
  /** In the order in which the bots were given. */
  bots: Score[];
}

/** The larger side of Wilson's 95% interval, which holds near 0 and 100% too. */
export function margin(share: number, count: number): number {
  const z2 = 1.96 ** 2;
  const centre = (share + z2 / (2 * count)) / (1 + z2 / count);
  const half = Math.sqrt(z2 * ((share * (1 - share)) / count + z2 / (4 * count ** 2)));
  return Math.abs(centre - share) + half / (1 + z2 / count);
}

/**
 * Scores each bot. When `swapped`, the games are shared among the turns of the bots round the table,
 * so that each has every seat. No two games have one seed: a margin holds only for independent games.
 */
export function contest<S extends Shapes>(
  game: Game<S>,
  match: Match<S>,
  games: number,
  swapped: boolean,
): Report {
  const seats = range(match.levels.length);
  const behind = (seat: number, steps: number): number =>
    (seat + seats.length - steps) % seats.length;
  const turns = swapped ? seats.length : 1;
  const tallies = range(turns).map((turn) => {
    const levels = seats.map((seat) => at(match.levels, behind(seat, turn)));
    const seed = turn === 0 ? match.seed : `${match.seed}/swap-${turn}`;
    return simulate(
      game,
      { ...match, levels, seed },
      Math.floor((games + turns - 1 - turn) / turns),
    );
  });
  const total = (figure: (tally: Tally) => number): number => sum(tallies.map(figure));

  function score(bot: number): Score {
    const bySeat = seats.map((seat) => {
      const tally = tallies[behind(seat, bot)];
      return tally ? { games: tally.games, wins: at(tally.wins, seat) } : { games: 0, wins: 0 };
    });
    const wins = sum(bySeat.map((seat) => seat.wins));
    return { wins, rate: wins / games, margin: margin(wins / games, games), seats: bySeat };
  }

  return {
    games,
    finished: total(({ finished }) => finished),
    moves: total(({ moves }) => moves),
    wins: seats.map((seat) => total(({ wins }) => at(wins, seat))),
    wonByAll: total(({ wonByAll }) => wonByAll),
    swapped,
    bots: seats.map(score),
  };
}
