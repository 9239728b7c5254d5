import { type Board, board, type Tile } from "./board.ts";

export const DIFFICULTIES = ["printed", "heroic", "legendary"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Level {
  board: Board;
  /** The same board under the corrected rulings: the rulebook speaks of Chest hexagons, in the plural. */
  severalChests: Board;
  /** Added to the two d10. */
  reinforcements: number;
  chestCost: number;
  /** Under the house rule: the price of a chest, and the cracks that bring a white pillar down. */
  siege: { chestCost: number; cracks: number };
}

/** The cells that are chests too under the corrected rulings, where the floor still holds. */
const MORE_CHESTS = [11, 16];

function boards(radius: number, rows: Tile[][]): Pick<Level, "board" | "severalChests"> {
  const tiles = rows.flat();
  const richer = tiles.map(
    (tile, id): Tile => (tile && MORE_CHESTS.includes(id) ? ["chest"] : tile),
  );
  const radii = { white: radius, black: radius };
  return { board: board(radii, tiles), severalChests: board(radii, richer) };
}

// The rulebook prints no board: all three are ours. Each keeps its chests away from the arrows of
// the Heal hexagons, since the race for chests is what decides a game.

const WHOLE = boards(8, [
  [["distance", "double"], ["fight"], ["teleport"]],
  [["wall"], ["fight", "double", "w", "sw", "e"], ["heal", "w", "nw", "e", "se"], ["distance"]],
  [
    ["teleport", "double"],
    ["heal", "double", "ne", "nw", "se"],
    null,
    ["fight", "nw", "sw", "se"],
    ["wall"],
  ],
  [["distance"], ["wall", "double", "nw", "w", "e"], ["fight"], ["wall", "nw", "w", "ne"]],
  [["teleport"], ["heal"], ["chest", "double"]],
]);

const CRACKED = boards(9, [
  [["distance", "double"], ["fight"], ["teleport"]],
  [["wall"], ["fight", "double", "w", "sw", "e"], ["heal", "w", "nw", "se"], null],
  [["teleport", "double"], ["heal", "double", "ne", "se"], null, ["fight", "nw", "sw"], ["wall"]],
  [null, ["wall", "double", "nw", "e"], ["fight"], ["wall", "nw", "w"]],
  [["teleport"], ["heal"], ["chest", "double"]],
]);

const RUINED = boards(10, [
  [["distance", "double"], ["fight"], null],
  [["wall"], ["fight", "double", "sw", "e"], ["heal", "w", "se"], null],
  [["teleport", "double"], ["heal", "double", "ne", "se"], null, ["fight", "nw"], null],
  [null, ["wall", "double", "nw", "e"], ["fight"], ["wall", "nw"]],
  [["teleport"], null, ["chest", "double"]],
]);

/** `printed` plays the rulebook's numbers. The other two are house rules. */
export const LEVELS: Record<Difficulty, Level> = {
  printed: { ...WHOLE, reinforcements: 0, chestCost: 5, siege: { chestCost: 10, cracks: 10 } },
  heroic: { ...CRACKED, reinforcements: 25, chestCost: 6, siege: { chestCost: 8, cracks: 18 } },
  legendary: { ...RUINED, reinforcements: 40, chestCost: 7, siege: { chestCost: 10, cracks: 18 } },
};
