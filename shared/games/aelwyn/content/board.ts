import { at } from "#shared/engine/list.ts";
import { type Discipline, HERO_IDS, type HeroId, SHEETS } from "./heroes.ts";
import { CELLS, DIRECTIONS, type Direction, PITCH, type Point } from "./tower.ts";

export interface Hexagon {
  id: number;
  centre: Point;
  discipline: Discipline;
  /** The hero whose die counts double here. */
  doubles: HeroId | null;
  arrows: Direction[];
  /** The hexagons that its arrows point at. */
  reach: number[];
}

export interface Board {
  /** By cell: null for the portal and where the floor has fallen in. */
  cells: (Hexagon | null)[];
  hexagons: Hexagon[];
  whiteRadius: number;
  blackRadius: number;
}

type Mark = Direction | "double";
export type Tile = [Discipline, ...Mark[]] | null;

function neighbour([x, y]: Point, direction: Direction): number {
  const [east, south] = DIRECTIONS[direction];
  const near = (left: number, right: number): boolean => Math.abs(left - right) < 1;
  return CELLS.findIndex(
    (cell) => near(cell[0], x + east * PITCH) && near(cell[1], y + south * PITCH),
  );
}

function hexagon([discipline, ...marks]: NonNullable<Tile>, id: number): Hexagon {
  const centre = at(CELLS, id);
  const arrows = marks.filter((mark) => mark !== "double");
  const master = HERO_IDS.find((hero) => SHEETS[hero].dominant === discipline);
  return {
    id,
    centre,
    discipline,
    doubles: master && marks.includes("double") ? master : null,
    arrows,
    reach: arrows.map((arrow) => neighbour(centre, arrow)),
  };
}

/** A board from its tiles, one for each cell. */
export function board(radii: { white: number; black: number }, tiles: Tile[]): Board {
  const cells = tiles.map((tile, id) => tile && hexagon(tile, id));
  return {
    cells,
    hexagons: cells.filter((cell) => cell !== null),
    whiteRadius: radii.white,
    blackRadius: radii.black,
  };
}
