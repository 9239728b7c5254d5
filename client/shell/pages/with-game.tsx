import type { ComponentChildren, JSX } from "preact";
import { useRoute } from "preact-iso/router";
import type { GameClient, Listing } from "#client/tabletop/game-client.ts";
import { Deferred } from "#client/ui/deferred.tsx";
import { NotFound } from "#client/ui/notices.tsx";
import { listingOf } from "../catalogue.ts";
import { useOfferedGames } from "../offer.ts";

export interface GameProps {
  listing: Listing;
  client: GameClient;
}

/** Loads the game that the address names. */
export function WithGame({
  children,
}: {
  children(game: GameProps): ComponentChildren;
}): JSX.Element {
  const listing = listingOf(useRoute().params.game);
  const offered = useOfferedGames();
  if (!listing || offered?.includes(listing.id) === false) return <NotFound />;
  return <Deferred load={listing.load}>{(client) => children({ listing, client })}</Deferred>;
}
