import type { Chance } from "#shared/engine/chance.ts";
import { at, best, range, sum } from "#shared/engine/list.ts";
import { PAIRS } from "../content/decks.ts";
import { type Entrant, totalOf } from "./line-up.ts";

/** `even` gives the raids like totals. `alike` puts children of like strength together. */
export const DEALS = ["even", "alike"] as const;
export type Deal = (typeof DEALS)[number];

/** The search starts afresh this many times for twelve children, and less often for more. */
const TRIES = 24;

/** As few raids as will seat everyone, and none with two children more than another. */
function cut(entrants: readonly Entrant[]): Entrant[][] {
  const count = Math.ceil(entrants.length / PAIRS);
  const edge = (raid: number): number => Math.ceil((raid * entrants.length) / count);
  return range(count).map((raid) => entrants.slice(edge(raid), edge(raid + 1)));
}

/** The variance of the totals, times the square of their count, which keeps it a whole number. */
function unevenness(totals: readonly number[]): number {
  return totals.length * sum(totals.map((total) => total ** 2)) - sum(totals) ** 2;
}

/** Swaps two children for as long as some swap brings the totals closer. */
function evenedOut(raids: Entrant[][]): Entrant[][] {
  const places = raids.flatMap((raid, index) => raid.map((_, seat) => ({ index, seat })));
  let totals = raids.map(totalOf);
  for (let improved = true; improved; ) {
    improved = false;
    for (const one of places) {
      for (const other of places.filter(({ index }) => index > one.index)) {
        const [from, to] = [at(raids, one.index), at(raids, other.index)];
        const left = from.with(one.seat, at(to, other.seat));
        const right = to.with(other.seat, at(from, one.seat));
        const next = totals.with(one.index, totalOf(left)).with(other.index, totalOf(right));
        if (unevenness(next) >= unevenness(totals)) continue;
        [raids[one.index], raids[other.index], totals, improved] = [left, right, next, true];
      }
    }
  }
  return raids;
}

/** Chance chooses among deals that are as good, so that the teams change from week to week. */
export function deal(entrants: readonly Entrant[], way: Deal, chance: Chance): Entrant[][] {
  const shuffled = (): Entrant[] => chance.shuffle([...entrants]);
  if (entrants.length === 0) return [];
  if (way === "alike") return cut(shuffled().sort((a, b) => b.power - a.power));
  const tries = Math.ceil(TRIES * Math.min(1, (12 / entrants.length) ** 2));
  const deals = range(tries).map(() => evenedOut(cut(shuffled())));
  return best(deals, (raids) => -unevenness(raids.map(totalOf)));
}

/** The same raids, with these two children in each other's places. */
export function swapped(raids: readonly string[][], one: string, other: string): string[][] {
  const partner = (name: string): string => (name === one ? other : name === other ? one : name);
  return raids.map((raid) => raid.map(partner));
}
