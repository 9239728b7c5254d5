import type { Report, Score } from "#shared/engine/contest.ts";

export interface NamedReport extends Report {
  bots: (Score & { name: string })[];
  seconds: number;
}

const points = (share: number): string => (100 * share).toFixed(1);

/** Programs read the lines of the seats, so the margins have a line of their own. */
function bySeat({ bots, games }: NamedReport): string[] {
  const margins = bots.map(({ margin }, seat) => `seat ${seat} ± ${points(margin)}`);
  return [
    ...bots.map(
      ({ name, wins }, seat) =>
        `seat ${seat} (${name}): ${wins} wins, ${((100 * wins) / games).toFixed(1)}%`,
    ),
    `Margins, at 95%: ${margins.join(", ")}`,
  ];
}

function byBot({ bots }: NamedReport): string[] {
  return [
    ...bots.map(({ name, wins, rate, margin, seats }) => {
      const parts = seats.map((each, seat) => `seat ${seat}: ${each.wins} of ${each.games}`);
      return `${name}: ${wins} wins, ${points(rate)}% ± ${points(margin)} (${parts.join(", ")})`;
    }),
    "The bots swapped seats. Margins are at 95%.",
  ];
}

export function reportLines(report: NamedReport): string[] {
  const { finished, games, moves, seconds, bots, wonByAll } = report;
  const mixed = new Set(bots.map(({ name }) => name)).size > 1;
  const together = mixed && bots.every(({ wins }) => wins === wonByAll);
  return [
    `${finished} of ${games} games finished: ${moves} moves in ${seconds} s`,
    ...(report.swapped ? byBot(report) : bySeat(report)),
    ...(together ? ["They won and lost together. To compare them, give each all the seats."] : []),
  ];
}
