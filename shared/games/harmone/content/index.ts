import type { CardSet } from "../card-set.ts";
import { basesOf, LANES, LENGTH, type Square } from "../field.ts";
import { HOUSE_SET } from "./house-set.ts";

export interface Content {
  cards: CardSet["cards"];
  clans: CardSet["clans"];
  starters: CardSet["starters"];
  /** A square is its row × `lanes` + its lane. `bases` is by seat. */
  board: { lanes: number; rows: number; bases: (readonly Square[])[] };
}

export function content(): Content {
  const { cards, clans, starters } = HOUSE_SET;
  const board = { lanes: LANES, rows: LENGTH + 1, bases: [0, 1].map(basesOf) };
  return { cards, clans, starters, board };
}
