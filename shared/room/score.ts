import type { Result } from "#shared/protocol/room.ts";

/** An evening ends after this long with no result. */
const NIGHT_MS = 6 * 3600_000;

export interface Score {
  member: number;
  name: string;
  wins: number;
  played: number;
}

/** Results by evening, oldest first. The last is this evening's, and may be empty. */
export function eveningsOf(results: readonly Result[], now: number): Result[][] {
  const evenings: Result[][] = [[]];
  for (const [index, result] of results.entries()) {
    evenings.at(-1)?.push(result);
    if ((results[index + 1]?.at ?? now) - result.at >= NIGHT_MS) evenings.push([]);
  }
  return evenings;
}

/** Most wins first. Each winner has a whole one, so a cooperative win is shared by all. */
export function scoresOf(evening: readonly Result[]): Score[] {
  const scores = new Map<number, Score>();
  for (const { member, name, won } of evening.flatMap(({ players }) => players)) {
    const { wins = 0, played = 0 } = scores.get(member) ?? {};
    scores.set(member, { member, name, wins: wins + Number(won), played: played + 1 });
  }
  return [...scores.values()].sort((a, b) => b.wins - a.wins || a.member - b.member);
}
