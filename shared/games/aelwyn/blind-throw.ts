import type { Chance } from "#shared/engine/chance.ts";
import { at, best } from "#shared/engine/list.ts";
import type { Hexagon } from "./content/board.ts";
import { DIE_FACES } from "./content/heroes.ts";
import {
  APOTHEM,
  CELLS,
  CORNERS,
  DIE_RADIUS,
  isCorner,
  PILLARS,
  type Pillar,
  type Point,
  SIN_60,
  SPELLS,
} from "./content/tower.ts";
import type { Strike } from "./events.ts";
import { freeHexagons } from "./hexagons.ts";
import { boardOf } from "./level.ts";
import { fly, type Obstacle } from "./physics.ts";
import type { Die, Hero, PublicState, State, Step } from "./shapes.ts";
import { cast } from "./spells.ts";

/** A blow at least this hard knocks a rock off its pillar. */
const KNOCKING_FORCE = 20;

export interface Throw {
  path: Point[];
  strikes: Strike[];
  /** Null when it left the board. */
  die: Die | null;
}

function pillarObstacle(tower: PublicState, pillar: Pillar): Obstacle {
  const { whiteRadius, blackRadius } = boardOf(tower);
  return {
    centre: PILLARS[pillar],
    radius: isCorner(pillar) ? whiteRadius : blackRadius,
    topples: isCorner(pillar) && tower.white[pillar] === "standing",
  };
}

/** The thrown die bounces off the others, and never moves them. */
function diceObstacles(tower: PublicState, thrower: Hero): Obstacle[] {
  return tower.heroes.flatMap(({ id, die }) => {
    if (!die || id === thrower.id) return [];
    const centre = typeof die.at === "number" ? at(CELLS, die.at) : die.at;
    return [{ centre, radius: DIE_RADIUS, topples: false }];
  });
}

function effectOn(tower: PublicState, pillar: Pillar, force: number): Strike["effect"] | null {
  const status = isCorner(pillar) ? tower.white[pillar] : tower.black[pillar];
  if (status === "standing") return "toppled";
  if (status === "open") return "woke";
  if (status === "stirring") return null;
  return force >= KNOCKING_FORCE ? "knocked" : "held";
}

/** How far a point lies outside a hexagon's line: negative inside it. */
function outside([x, y]: Point, { centre }: Hexagon): number {
  const across = Math.abs(x - centre[0]);
  const down = Math.abs(y - centre[1]);
  return Math.max(across, across / 2 + down * SIN_60) - APOTHEM;
}

/** A die that lies on a free hexagon, or touches its line, is put inside the nearest such. */
export function restingPlace(tower: PublicState, hero: Hero, rest: Point): Die["at"] {
  const touched = freeHexagons(tower, hero).filter(
    (hexagon) => outside(rest, hexagon) <= DIE_RADIUS,
  );
  return touched.length === 0 ? rest : best(touched, (hexagon) => -outside(rest, hexagon)).id;
}

/** One throw, which changes nothing yet. Only its first strike on each pillar counts. */
export function throwOnce(tower: PublicState, hero: Hero, chance: Chance): Throw {
  const pillars = [...SPELLS, ...CORNERS.filter((corner) => tower.white[corner] !== "fallen")];
  const obstacles = pillars.map((pillar) => pillarObstacle(tower, pillar));
  const { path, impacts, rest } = fly([...obstacles, ...diceObstacles(tower, hero)], chance);
  const strikes: Strike[] = [];
  for (const { obstacle, point, force } of impacts) {
    const pillar = pillars[obstacle];
    if (!pillar || strikes.some((strike) => strike.pillar === pillar)) continue;
    const effect = effectOn(tower, pillar, force);
    if (effect) strikes.push({ point, pillar, effect });
  }
  const die = rest && { face: chance.die(DIE_FACES), at: restingPlace(tower, hero, rest) };
  return { path, strikes, die };
}

/** Throws until the die stays on the board. What a lost throw struck is put back. */
export function throwBlind(tower: PublicState, hero: Hero, step: Step): Throw & { die: Die } {
  for (;;) {
    const { path, strikes, die } = throwOnce(tower, hero, step.chance);
    step.emit({ type: "thrown", hero: hero.id, path, strikes, face: die?.face ?? null });
    if (die) {
      if (strikes.length > 0) step.emit({ type: "struck", strikes });
      return { path, strikes, die };
    }
    step.emit({ type: "overshot", hero: hero.id });
  }
}

/** What a blow does to the pillar itself, and to its rock. */
export function dislodge(tower: PublicState, { pillar, effect }: Strike): void {
  if (effect === "held" || effect === "woke") return;
  if (isCorner(pillar)) tower.white[pillar] = effect === "knocked" ? "standing" : "fallen";
  else tower.black[pillar] = "stirring";
}

export function applyStrike(state: State, strike: Strike, step: Step): void {
  dislodge(state, strike);
  if (strike.effect === "woke" && !isCorner(strike.pillar)) cast(state, strike.pillar, step);
}
