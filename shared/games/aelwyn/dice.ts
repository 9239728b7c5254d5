import type { Hexagon } from "./content/board.ts";
import type { Discipline, HeroId } from "./content/heroes.ts";
import { boardOf } from "./level.ts";
import { findHero } from "./party.ts";
import type { Hero, PublicState } from "./shapes.ts";

// What the dice on the board are worth, and whom they reach.

export function hexagonOf(tower: PublicState, { die }: Hero): Hexagon | null {
  if (typeof die?.at !== "number") return null;
  return boardOf(tower).cells[die.at] ?? null;
}

export function isOn(tower: PublicState, hero: Hero, discipline: Discipline): boolean {
  return hexagonOf(tower, hero)?.discipline === discipline;
}

/** A die left from last round holds its hexagon, but is not in play. */
export function isInPlay(tower: PublicState, hero: Hero): boolean {
  return hero.die !== null && !tower.waiting.includes(hero.id);
}

export function score(tower: PublicState, hero: Hero): number {
  const face = hero.die?.face ?? 0;
  return hexagonOf(tower, hero)?.doubles === hero.id ? face * 2 : face;
}

export interface Totals {
  attack: number;
  healing: number;
  chests: number;
  walls: number;
}

/** The blue die heals and the yellow die opens chests wherever they lie, and each counts once. */
export function pointsOf(tower: PublicState, hero: Hero): Totals {
  const points = isInPlay(tower, hero) ? score(tower, hero) : 0;
  const discipline = hexagonOf(tower, hero)?.discipline;
  const fires = discipline === "distance" && !(hero.id === "archer" && tower.shot === "held");
  return {
    attack: discipline === "fight" || fires ? points : 0,
    healing: discipline === "heal" || hero.id === "healer" ? points : 0,
    chests: discipline === "chest" || hero.id === "thief" ? points : 0,
    walls: discipline === "wall" ? points : 0,
  };
}

export function totals(tower: PublicState): Totals {
  const total = { attack: 0, healing: 0, chests: 0, walls: 0 };
  for (const hero of tower.heroes) {
    if (!hero.die) continue;
    const points = pointsOf(tower, hero);
    total.attack += points.attack;
    total.healing += points.healing;
    total.chests += points.chests;
    total.walls += points.walls;
  }
  return total;
}

/** The heroes in play on some hexagons, given as one bit each. */
function inPlayOn(tower: PublicState, hexagons: number): Hero[] {
  if (hexagons === 0) return [];
  return tower.heroes.filter(
    (hero) =>
      typeof hero.die?.at === "number" && hexagons & (1 << hero.die.at) && isInPlay(tower, hero),
  );
}

/** The heroes in play that the arrows of this hero's hexagon point at. */
export function pointedAt(tower: PublicState, from: Hero): Hero[] {
  return withinReach(tower, [from]).filter((hero) => hero !== from);
}

/** Who shares out a discipline's points: its hero or, if nobody plays it, the dice on its hexagons. */
export function givers(tower: PublicState, id: HeroId, discipline: Discipline): Hero[] {
  const master = findHero(tower, id);
  const heroes = master ? [master] : tower.heroes.filter((hero) => isOn(tower, hero, discipline));
  return heroes.filter((hero) => isInPlay(tower, hero));
}

/** Givers that stand on arrows, and those they point at. Empty when no share-out is possible. */
export function withinReach(tower: PublicState, from: Hero[]): Hero[] {
  let reached = 0;
  for (const giver of from) {
    const hexagon = hexagonOf(tower, giver);
    if (!hexagon) continue;
    for (const hex of hexagon.reach) reached |= (1 << hex) | (1 << hexagon.id);
  }
  return inPlayOn(tower, reached);
}
