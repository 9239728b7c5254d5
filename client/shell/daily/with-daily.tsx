import type { ComponentChildren, JSX } from "preact";
import type { Daily } from "#client/tabletop/daily.ts";
import { Deferred } from "#client/ui/deferred.tsx";
import { NotFound, Notice } from "#client/ui/notices.tsx";
import { useOfferedGames } from "../offer.ts";
import type { GameProps } from "../pages/with-game.tsx";
import { dailyWords } from "../words/daily.ts";
import { type Day, listingOn } from "./calendar.ts";
import { hasCome, isDay } from "./days.ts";

export interface DailyProps extends GameProps {
  day: Day;
  daily: Daily;
}

interface Props {
  day: string;
  children(props: DailyProps): ComponentChildren;
}

/** Loads the game whose turn it is on a day, or says why there is none. */
export function WithDaily({ day, children }: Props): JSX.Element {
  const offered = useOfferedGames();
  const text = dailyWords.value;
  if (!isDay(day)) return <NotFound />;
  const listing = listingOn(day, offered);
  if (!listing) return <Notice title={text.none} text={text.noneText} />;
  if (!hasCome(day)) {
    return (
      <Notice title={text.early} text={text.earlyText}>
        <a class="button primary" href="/daily">
          {text.today}
        </a>
      </Notice>
    );
  }
  const load = async (): Promise<DailyProps> => {
    const client = await listing.load();
    if (!client.daily)
      throw new Error(`${listing.id} is listed with a daily challenge, and has none`);
    return { day, listing, client, daily: await client.daily() };
  };
  return (
    <Deferred key={listing.id} load={load}>
      {children}
    </Deferred>
  );
}
