import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { best, sum } from "#shared/engine/list.ts";
import { type Discipline, HERO_IDS } from "./content/heroes.ts";
import { isOn, score } from "./dice.ts";
import { byInitiative, findHero } from "./party.ts";
import type { Hero, PublicState, Reason, Shares } from "./shapes.ts";

/** Healing or walls to share out, and who may take some. */
export interface Offer {
  points: number;
  takers: Hero[];
  /** The most that a hero can take. */
  room(hero: Hero): number;
  /** A hero known to be possessed cannot fall, so it is served last. */
  traitor: Hero | undefined;
}

export function spent(shares: Shares): number {
  return sum(Object.values(shares));
}

export function whyUnfair(tower: PublicState, offer: Offer, shares: Shares): Refused<Reason> {
  if (spent(shares) > offer.points) return refuse("too_many_points");
  for (const id of HERO_IDS) {
    const points = shares[id];
    if (!points) continue;
    const hero = findHero(tower, id);
    if (hero && points > offer.room(hero)) return refuse("beyond_full_life");
    if (!hero || !offer.takers.includes(hero)) return refuse("out_of_reach");
  }
  return undefined;
}

/** The damage that a hero could bear with these points more. A fallen one comes before all others. */
function endurance(hero: Hero, given: number): number {
  if (hero.life + given === 0) return 0;
  return (hero.life + hero.walls + given) * (hero.id === "tank" ? 2 : 1);
}

/**
 * Hands the points out one by one, each to whoever would bear the least damage without it.
 * A hero who is `valued` at 2 is served as if it could bear half as much.
 */
export function sensibleShares(
  { points, takers, room, traitor }: Offer,
  valued: Shares = {},
): Shares {
  const claims = takers.map((hero) => ({ hero, given: 0 }));
  for (let point = 0; point < points; point++) {
    const open = claims.filter(({ hero, given }) => given < room(hero));
    if (open.length === 0) break;
    best(open, ({ hero, given }) =>
      hero === traitor ? -Infinity : -endurance(hero, given) / (valued[hero.id] ?? 1),
    ).given++;
  }
  const shares: Shares = {};
  for (const { hero, given } of claims) if (given > 0) shares[hero.id] = given;
  return shares;
}

/** With no share-out, each die on the discipline serves its own hero, while the points last. */
export function ownShares(
  tower: PublicState,
  discipline: Discipline,
  offer: Pick<Offer, "points" | "room">,
): Shares {
  const shares: Shares = {};
  for (const hero of byInitiative(tower)) {
    if (!isOn(tower, hero, discipline)) continue;
    const points = Math.min(score(tower, hero), offer.room(hero), offer.points - spent(shares));
    if (points > 0) shares[hero.id] = points;
  }
  return shares;
}

/** The same shares without their zeros, in the heroes' order. */
export function tidy(shares: Shares): Shares {
  const tidied: Shares = {};
  for (const id of HERO_IDS) if (shares[id]) tidied[id] = shares[id];
  return tidied;
}
