import type { Seat } from "#shared/engine/game.ts";
import type { HeroId } from "./content/heroes.ts";
import type { Hero, PublicState } from "./shapes.ts";

/** Undefined for a hero that nobody chose. */
export function findHero(tower: PublicState, id: HeroId): Hero | undefined {
  for (const hero of tower.heroes) if (hero.id === id) return hero;
  return undefined;
}

export function heroOf(tower: PublicState, id: HeroId): Hero {
  const hero = findHero(tower, id);
  if (!hero) throw new RangeError(`The ${id} takes no part in this game`);
  return hero;
}

/** Everyone, starting from the white cube. */
export function byInitiative(tower: PublicState): Hero[] {
  const start = tower.heroes.findIndex((hero) => hero.id === tower.first);
  return tower.heroes.slice(start).concat(tower.heroes.slice(0, start));
}

export function isStanding(hero: Hero): boolean {
  return hero.life > 0;
}

/** The hero whose choice is awaited, even an absent one. Null before and after the rounds. */
export function decider({ phase, first }: PublicState): HeroId | null {
  switch (phase.type) {
    case "roll":
    case "place":
    case "teleport":
      return phase.hero;
    case "wave":
      return first;
    case "shot":
    case "stay":
      return "archer";
    case "shield":
      return "tank";
    case "heal":
      return "healer";
    case "rock":
      return "thief";
    case "walls":
      return "mage";
    case "carry":
      return "monk";
    case "choose":
    case "over":
      return null;
  }
}

/** The seat to move. The first player makes an absent hero's choices. */
export function actor(tower: PublicState): Seat | null {
  if (tower.phase.type === "choose") return tower.phase.seat;
  const id = decider(tower);
  return id && (findHero(tower, id) ?? heroOf(tower, tower.first)).seat;
}
