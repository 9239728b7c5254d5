import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { storedChanges } from "#client/net/storage.ts";
import { LinkOffer } from "./link-offer.tsx";
import { countPastGames } from "./past-games.ts";

/** The player's part of the home page: it counts the games that have ended, and offers the link. */
export function Homecoming(): JSX.Element {
  useEffect(() => {
    countPastGames();
  }, [storedChanges.value]);
  return <LinkOffer />;
}
