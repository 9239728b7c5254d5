import { COLUMNS, LINKS, ROWS, SQUARES, type Square } from "../pitch.ts";
import { QUIDDITCH_CARDS, type QuidditchCard, type QuidditchEffect } from "./cards.ts";

export interface Content {
  cards: Record<QuidditchCard, QuidditchEffect>;
  /** A square is its row × `columns` + its column. `links` is by square. */
  board: {
    rows: number;
    columns: number;
    squares: readonly Square[];
    links: readonly (readonly Square[])[];
  };
}

export function content(): Content {
  return {
    cards: QUIDDITCH_CARDS,
    board: { rows: ROWS, columns: COLUMNS, squares: SQUARES, links: LINKS },
  };
}
