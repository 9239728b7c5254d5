import type { JSX } from "preact";
import { LISTINGS } from "#client/games/registry.ts";
import { Page } from "#client/ui/page.tsx";
import { useOfferedGames } from "../offer.ts";
import { homeWords } from "../words/home.ts";
import { GameBox } from "./game-box.tsx";
import { MyRooms } from "./my-rooms.tsx";
import { MyTables } from "./my-tables.tsx";
import "./home.css";

const words = homeWords.of("home");

export function Home(): JSX.Element {
  const offered = useOfferedGames();
  const text = words.value;
  return (
    <Page title={null} wide>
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
        </div>
      </div>
      <MyRooms />
      <MyTables />
      <div class="shelf">
        {LISTINGS.filter(({ id }) => offered?.includes(id) ?? true).map((listing) => (
          <GameBox key={listing.id} listing={listing} />
        ))}
      </div>
      <div class="game-links site-links">
        <a href="/tv">{text.tv}</a>
        <a href="/replay">{text.replay}</a>
        {(offered?.includes("raid") ?? true) && <a href="/embedding">{text.embed}</a>}
      </div>
      <p class="hint small-print">
        {text.notice} {text.icons}
      </p>
    </Page>
  );
}
