import { type CastleContent, castleContent } from "../../core/content/index.ts";
import { HIDING_PLACES, TOKENS } from "./tokens.ts";

export interface Content {
  cards: CastleContent["cards"] & { horcruxes: typeof HIDING_PLACES; tokens: typeof TOKENS };
  board: CastleContent["board"];
}

export function content(): Content {
  const { cards, board } = castleContent();
  return { cards: { ...cards, horcruxes: HIDING_PLACES, tokens: TOKENS }, board };
}
