import { LISTINGS } from "#client/games/registry.ts";
import type { GameClient, Listing } from "#client/tabletop/game-client.ts";
import { withWords } from "#client/ui/area.ts";

export function listingOf(game: string | undefined): Listing | undefined {
  return LISTINGS.find(({ id }) => id === game);
}

export function titleOf(game: string): string {
  return listingOf(game)?.title.value ?? "Tablée";
}

export async function loadGame(game: string): Promise<GameClient> {
  const listing = listingOf(game);
  if (!listing) throw new Error(`This page does not know the game ${game}`);
  return withWords(listing.load());
}
