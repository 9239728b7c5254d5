import type { JSX } from "preact";
import { readStored, storedChanges } from "#client/net/storage.ts";
import { useOfferedGames } from "../offer.ts";
import { homeWords } from "../words/home.ts";
import { listingOn, today } from "./calendar.ts";
import "./daily-link.css";

/** Today's challenge, on the home page. It reads the stars itself, to keep that page's script small. */
export function DailyLink(): JSX.Element | null {
  const day = today();
  const listing = listingOn(day, useOfferedGames());
  if (!listing) return null;
  // A linked device may bring its stars while the page is open.
  storedChanges.value;
  const results = readStored("daily") as Record<string, { stars?: number } | null> | null;
  return (
    <a class="button daily-link" href="/daily">
      <span class="cover">
        <listing.Cover />
        <i>{"★★★".slice(0, results?.[day]?.stars ?? 0)}</i>
      </span>
      {homeWords.value.home.daily}
    </a>
  );
}
