import type { Board } from "./content/board.ts";
import { LEVELS, type Level } from "./content/levels.ts";
import type { PublicState } from "./shapes.ts";

// The board and the numbers that a table's options pick.

type Table = Pick<PublicState, "options">;

export function levelOf({ options }: Table): Level {
  return LEVELS[options.level];
}

export function boardOf(table: Table): Board {
  const { board, severalChests } = levelOf(table);
  return table.options.corrected ? severalChests : board;
}

export function chestCost(table: Table): number {
  const level = levelOf(table);
  return (table.options.siege ? level.siege : level).chestCost;
}

/** By seats. A traitor who hides does more harm, and the more so the more heroes its seat plays. */
const SPARE_CRACKS: Record<number, number> = { 2: 5, 3: 2, 4: 2, 5: 1, 6: 1 };

/** How many cracks bring a white pillar down. Null where the tower does not crack. */
export function cracksPerPillar(table: Pick<PublicState, "options" | "seats">): number | null {
  if (!table.options.siege) return null;
  return levelOf(table).siege.cracks + (SPARE_CRACKS[table.seats] ?? 0);
}
