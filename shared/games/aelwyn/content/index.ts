import { type HeroId, SHEETS, type Sheet } from "./heroes.ts";
import { type Difficulty, LEVELS, type Level } from "./levels.ts";
import { PILES, type Pile, type Treachery } from "./plaques.ts";
import { CELLS, PILLARS, type Pillar, PORTAL, type Point } from "./tower.ts";

export interface Content {
  cards: { heroes: Record<HeroId, Sheet>; plaques: Record<Treachery, Pile> };
  board: {
    /** A hexagon's id is the index of its cell. */
    cells: Point[];
    portal: number;
    pillars: Record<Pillar, Point>;
    levels: Record<Difficulty, Level>;
  };
}

export function content(): Content {
  return {
    cards: { heroes: SHEETS, plaques: PILES },
    board: { cells: CELLS, portal: PORTAL, pillars: PILLARS, levels: LEVELS },
  };
}
