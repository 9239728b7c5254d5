import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { remove } from "#shared/engine/list.ts";
import type { Hexagon } from "./content/board.ts";
import { SHEETS } from "./content/heroes.ts";
import { boardOf } from "./level.ts";
import type { Die, Hero, PublicState, Reason } from "./shapes.ts";

/** One die a hexagon, and never the same hexagon twice running: a bit for each that is barred. */
function barred(tower: PublicState, hero: Hero): number {
  let bits = hero.left === null ? 0 : 1 << hero.left;
  for (const { die } of tower.heroes) if (typeof die?.at === "number") bits |= 1 << die.at;
  return bits;
}

export function whyBarred(tower: PublicState, hero: Hero, hex: number): Refused<Reason> {
  if (!boardOf(tower).cells[hex]) return refuse("no_hexagon");
  if ((barred(tower, hero) & (1 << hex)) === 0) return undefined;
  return refuse(hero.die?.at === hex || hero.left === hex ? "same_hexagon" : "hexagon_taken");
}

export function freeHexagons(tower: PublicState, hero: Hero): Hexagon[] {
  const bits = barred(tower, hero);
  return boardOf(tower).hexagons.filter(({ id }) => (bits & (1 << id)) === 0);
}

/** Ends a hero's turn with its die there, or out of play if the discipline is unknown to it. */
export function settle(tower: PublicState, hero: Hero, die: Die | null): void {
  const hexagon = typeof die?.at === "number" ? boardOf(tower).cells[die.at] : null;
  const unknown = hexagon?.discipline === SHEETS[hero.id].unknown;
  hero.die = unknown ? null : die;
  hero.left = unknown ? hexagon.id : null;
  // An Archer that the Monk carries off holds its shot no longer.
  if (hero.id === "archer") tower.shot = null;
  remove(tower.waiting, hero.id);
}

/** The tower as it would be with this die played, for previews and bots. The given one is untouched. */
export function supposing<T extends PublicState>(tower: T, hero: Hero, die: Die | null): T {
  const moved = { ...hero };
  const heroes = tower.heroes.map((each) => (each.id === hero.id ? moved : each));
  const supposed = { ...tower, heroes, waiting: [...tower.waiting] };
  settle(supposed, moved, die);
  return supposed;
}
