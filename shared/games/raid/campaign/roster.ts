import { at } from "#shared/engine/list.ts";
import type { CardId, CardRef } from "../content/cards.ts";
import type { Duo } from "../content/teams.ts";
import { stageOf } from "../options.ts";
import type { PublicState, Reason } from "../shapes.ts";
import { STAGE_IDS, STAGES, STARTERS, type Stage } from "./stages.ts";

/** The creatures that may fight a Boss: the prizes of those before it, latest first, then the starters. */
export function rosterOf(stage: Stage): CardId[] {
  const all = STAGE_IDS.map((id) => STAGES[id]);
  const earlier = all.slice(0, all.indexOf(stage)).reverse();
  return [...earlier.flatMap(({ prizes }) => prizes), ...STARTERS];
}

/** Those of the roster that no other pair has taken. Null outside the campaign, where any card will do. */
export function freeFor({ options, pairs }: PublicState, pair: number): CardId[] | null {
  const stage = stageOf(options);
  if (!stage) return null;
  const taken = pairs.toSpliced(pair, 1).flatMap(({ pokemon }) => pokemon.map(({ card }) => card));
  return rosterOf(stage).filter((id) => !taken.includes(id));
}

export function whyNotPicked(fight: PublicState, pair: number, cards: CardRef[]): Reason | null {
  const stage = stageOf(fight.options);
  if (!stage) return null;
  const allIn = (list: CardRef[] | null): boolean => cards.every((card) => list?.includes(card));
  if (!allIn(rosterOf(stage))) return "not_won";
  return allIn(freeFor(fight, pair)) && cards[0] !== cards[1] ? null : "creature_taken";
}

/** A pair's two of the line-up. One that is taken gives way to a creature that no pair is counting on. */
export function suggestedDuo(fight: PublicState, pair: number, { lineUp }: Stage): Duo {
  const free = freeFor(fight, pair) ?? [];
  const own = lineUp.slice(2 * pair, 2 * pair + 2).filter((id) => free.includes(id));
  const offers = [...new Set([...own, ...free.filter((id) => !lineUp.includes(id)), ...free])];
  return [at(offers, 0), at(offers, 1)];
}
