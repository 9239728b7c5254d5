import { at } from "#shared/engine/list.ts";
import { HOUSES, type House } from "./characters.ts";

/** An index into `SQUARES`. */
export type SquareId = number;

export interface Square {
  kind: "house" | "magic" | "book" | "wand" | "plain";
  /** The house whose quarter of the hall it is in, or null for the centre. */
  quarter: House | null;
  /** The revision years that it gives. */
  years: number;
  /** From the centre of a hall 100 wide, with y downwards. */
  x: number;
  y: number;
  links: SquareId[];
}

/** The top left quarter. The others are the same, turned clockwise, so no house is favoured. */
const QUARTER: Omit<Square, "quarter" | "links">[] = [
  { kind: "house", years: 0, x: -41, y: -41 },
  { kind: "magic", years: 2, x: -41.5, y: -8.3 },
  { kind: "magic", years: 1, x: -35, y: -23.5 },
  { kind: "plain", years: 0, x: -23.5, y: -35 },
  { kind: "wand", years: 0, x: -8.3, y: -41.5 },
  { kind: "magic", years: 1, x: -26.6, y: -7.6 },
  { kind: "plain", years: 0, x: -19.6, y: -19.6 },
  { kind: "book", years: 0, x: -7.6, y: -26.6 },
  { kind: "magic", years: 3, x: -14.5, y: 0 },
];

const RING = QUARTER.length * HOUSES.length;
const CENTRE: SquareId = RING;

/** For each square of a quarter, where its dotted lines lead. 9 and up are in the next quarter. */
const LEADS_TO = [[2, 3], [2, 5], [6], [4, 6], [7, 10], [6, 8], [7], [14, 17], []];

export const LINKS: [SquareId, SquareId][] = HOUSES.flatMap((_, quarter) => {
  const first = quarter * QUARTER.length;
  const links = LEADS_TO.flatMap((ends, from) =>
    ends.map((to): [SquareId, SquareId] => [first + from, (first + to) % RING]),
  );
  links.push([first + QUARTER.length - 1, CENTRE]);
  return links;
});

function linksOf(id: SquareId): SquareId[] {
  return LINKS.filter((link) => link.includes(id)).map(([from, to]) => (from === id ? to : from));
}

function turned(x: number, y: number, quarters: number): { x: number; y: number } {
  return quarters === 0 ? { x, y } : turned(-y, x, quarters - 1);
}

export const SQUARES: Square[] = [
  ...HOUSES.flatMap((quarter, turns) =>
    QUARTER.map(({ kind, years, x, y }, index) => {
      const links = linksOf(turns * QUARTER.length + index);
      return { kind, quarter, years, ...turned(x, y, turns), links };
    }),
  ),
  { kind: "plain", quarter: null, years: 0, x: 0, y: 0, links: linksOf(CENTRE) },
];

/** The books and the wands, where exams are sat. */
export const DESKS: SquareId[] = SQUARES.flatMap(({ kind }, id) =>
  kind === "book" || kind === "wand" ? [id] : [],
);

export const squareOf = (id: SquareId): Square => at(SQUARES, id);

export const homeOf = (house: House): SquareId => HOUSES.indexOf(house) * QUARTER.length;
