import { SQUARES, type Square } from "./board.ts";
import type { Spell, SpellId } from "./card.ts";
import { PUPILS } from "./characters.ts";
import { SPELLS } from "./spells.ts";

export interface Content {
  cards: { spells: Record<SpellId, Spell>; pupils: typeof PUPILS };
  /** A square's id is its index. */
  board: { squares: Square[] };
}

export function content(): Content {
  const spells = Object.fromEntries(SPELLS.map((spell) => [spell.id, spell]));
  return { cards: { spells, pupils: PUPILS }, board: { squares: SQUARES } };
}
