import { SQUARES, type Square, type SquareId } from "../map.ts";
import { SHEETS } from "../sheets.ts";
import { MAGIC } from "./magic.ts";
import { PLACES } from "./places.ts";

/** A square whose links name their ends, so that it is plain JSON. */
export interface PlainSquare extends Omit<Square, "index" | "links"> {
  links: { to: SquareId; cost: number }[];
}

/** What the games played in the castle have in common. */
export interface CastleContent {
  cards: { sheets: typeof SHEETS; magic: typeof MAGIC };
  board: { squares: Record<SquareId, PlainSquare>; places: typeof PLACES };
}

function plain({ index: _, links, ...square }: Square): PlainSquare {
  return { ...square, links: links.map(({ to, cost }) => ({ to: to.id, cost })) };
}

export function castleContent(): CastleContent {
  const squares = Object.fromEntries(SQUARES.map((square) => [square.id, plain(square)]));
  return { cards: { sheets: SHEETS, magic: MAGIC }, board: { squares, places: PLACES } };
}
