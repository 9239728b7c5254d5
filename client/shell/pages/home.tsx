import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LISTINGS } from "#client/games/registry.ts";
import { placeIds } from "#client/net/places.ts";
import { readStored, storedChanges } from "#client/net/storage.ts";
import { withWords } from "#client/ui/area.ts";
import { Loading } from "#client/ui/notices.tsx";
import { Page } from "#client/ui/page.tsx";
import { DailyLink } from "../daily/daily-link.tsx";
import { resting, useOfferedGames } from "../offer.ts";
import { Resting } from "../resting/resting.ts";
import { homeWords } from "../words/home.ts";
import { GameBox } from "./game-box.tsx";
import "./home.css";

const words = homeWords.of("home");

let fetched: { MyPlaces: ComponentType } | null = null;

/** Fetched only where the browser has something to show. The page waits for it, so that nothing jumps. */
function useMyPlaces(): { MyPlaces?: ComponentType } | null {
  // A linked device may be given its first table while the page is open.
  storedChanges.value;
  const isWanted = !!(placeIds("table")[0] || placeIds("room")[0] || readStored("link.wanted"));
  const [code, setCode] = useState(() => fetched ?? (isWanted ? null : {}));
  useEffect(() => {
    if (fetched || !isWanted) return;
    withWords(import("./my-places.tsx")).then(
      (loaded) => {
        fetched = loaded;
        setCode(loaded);
      },
      () => setCode({}),
    );
  }, [isWanted]);
  return code;
}

export function Home(): JSX.Element {
  const offered = useOfferedGames();
  const places = useMyPlaces();
  if (!places) return <Loading />;
  const text = words.value;
  const shown = LISTINGS.filter(({ id }) => offered?.includes(id) ?? true);
  return (
    <Page title={text.title} wide>
      <div class="welcome">
        <h1>{text.motto}</h1>
        <p>{text.pitch}</p>
        <div class="actions">
          <a class="button primary" href="/room">
            {text.room}
          </a>
          <a class="button" href="/join">
            {text.join}
          </a>
          <a class="button" href="/lobby">
            {text.lobby}
          </a>
          <DailyLink />
        </div>
      </div>
      {resting.value && <Resting />}
      {places.MyPlaces && <places.MyPlaces />}
      <div class="shelf">
        {shown.map((listing) => (
          <GameBox key={listing.id} listing={listing} />
        ))}
      </div>
      <div class="game-links site-links">
        <a href="/tv">{text.tv}</a>
        <a href="/replay">{text.replay}</a>
        {shown.some(({ id }) => id === "raid") && <a href="/embedding">{text.embed}</a>}
      </div>
      <p class="hint small-print">
        {text.notice} {text.icons}
      </p>
    </Page>
  );
}
