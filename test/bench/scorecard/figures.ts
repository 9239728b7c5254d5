// What every game's scorecard is made of. A game's file exports `rows(game, options)`, a list of
// {figure, seats, games, target: [least, most], measure({seats, games, seed})}. A measure gives one number or several.
import { range, sum } from "#shared/engine/list.ts";
import { choiceOf, playOut, simulate } from "#shared/engine/self-play.ts";

export const TARGETS = {
  fairShare: [0.85, 1.15],
  side: [40, 60],
  cooperative: [60, 85],
  random: [0, 15],
  strong: [60, 100],
  strongerTeam: [8, 100],
  dull: [15, 100],
  decisionMs: [0, 100],
  easyLength: [0, 5],
};

export const all = (seats, player) => range(seats).map(() => player);

export function seatCounts(game, options) {
  const { min, max } = game.seats(options);
  return range(max - min + 1).map((extra) => min + extra);
}

/** A dull plan, from the same file that `tablee simulate --bots` takes. */
export async function exampleBot(name) {
  return (await import(`../../../examples/bots/${name}.js`)).default;
}

/** Each seat's wins over its fair share, between `normal` bots. */
export function seatShares(game, { options, seats, seed, games }) {
  const { wins } = simulate(game, { options, levels: all(seats, "normal"), seed }, games);
  return wins.map((won) => (won * seats) / sum(wins));
}

/** The percentage of games that one seat wins: in a cooperative game, the team. */
export function winRate(game, { options, levels, seed, games, seat = 0 }) {
  return (100 * simulate(game, { options, levels, seed }, games).wins[seat]) / games;
}

/**
 * One player among `normal` bots, in each seat in turn: the percentage of games that it wins,
 * that each of the others wins, and its part of those two. At two seats that part is its win rate.
 */
export function againstNormal(game, { options, seats, player, seed, games }) {
  const wins = { own: 0, others: 0 };
  for (const index of range(games)) {
    const own = index % seats;
    const levels = range(seats).map((seat) => (seat === own ? player : "normal"));
    const match = { options, levels, seed: `${seed}/${index}` };
    for (const seat of playOut(game, match).outcome?.winners ?? []) {
      wins[seat === own ? "own" : "others"]++;
    }
  }
  const own = (100 * wins.own) / games;
  const normal = (100 * wins.others) / games / (seats - 1);
  return { own, normal, headToHead: (100 * own) / (own + normal) };
}

/** The longest `strong` decision in milliseconds. The slowest few are timed again, warm, at their best of three. */
export function longestDecision(game, { options, seats, seed, games }) {
  const time = (view, chance) => {
    const began = performance.now();
    return { move: choiceOf(game, "strong", view, chance), ms: performance.now() - began };
  };
  const timed = [];
  const strong = (view, { chance }) => {
    const { move, ms } = time(view, chance);
    timed.push({ view, chance, ms });
    return move;
  };
  simulate(game, { options, levels: all(seats, strong), seed }, games);
  const again = ({ view, chance }) => Math.min(...range(3).map(() => time(view, chance).ms));
  return Math.max(
    ...timed
      .toSorted((a, b) => b.ms - a.ms)
      .slice(0, 20)
      .map(again),
  );
}

/** How many times as many moves `random` bots need as `normal` ones. */
export function easyLength(game, { options, seats, seed, games }) {
  const moves = (level) =>
    simulate(game, { options, levels: all(seats, level), seed }, games).moves;
  return moves("random") / moves("normal");
}
