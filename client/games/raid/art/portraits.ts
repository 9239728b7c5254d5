import { gallery } from "#client/tabletop/artwork.tsx";
import { type CardRef, printed } from "#shared/games/raid/content/cards.ts";

export const { Artwork } = gallery("raid", () => import("./raid.art"));

export function typePictureOf(card: CardRef | null): string {
  return `type-${(card !== null && printed(card).types[0]) || "colorless"}`;
}

/** A card that is not the game's own, such as a real one, shows the picture of its type. */
export function portraitOf(card: CardRef | null): string {
  return typeof card === "string" ? card : typePictureOf(card);
}
