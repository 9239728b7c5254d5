import type { JSX } from "preact";
import { LISTINGS } from "#client/games/registry.ts";
import type { Listing } from "#client/tabletop/game-client.ts";
import { Page } from "#client/ui/page.tsx";
import { useOfferedGames } from "../offer.ts";
import { homeWords } from "../words/home.ts";
import { MyTables } from "./my-tables.tsx";
import "./home.css";

const words = homeWords.of("home");

function GameBox({ listing }: { listing: Listing }): JSX.Element {
  const { id, title, tagline, players, age, minutes, Cover, pages = [] } = listing;
  const text = words.value;
  return (
    <article class="game-box" aria-labelledby={`title-${id}`}>
      <div class="cover" aria-hidden="true">
        <Cover />
      </div>
      <div class="game-box-body">
        <h2 id={`title-${id}`}>{title.value}</h2>
        <p class="game-facts">
          {text.players(players.min, players.max)} · {text.age(age)} · {minutes}&nbsp;min
        </p>
        <p>{tagline.value}</p>
        <div class="actions">
          <a class="button primary" href={`/new/${id}`}>
            {text.newTable}
          </a>
          <a class="button" href={`/play/${id}`}>
            {text.bots}
          </a>
        </div>
        <div class="game-links">
          <a href={`/learn/${id}`}>{text.learn}</a>
          <a href={`/rules/${id}`}>{text.rules}</a>
          {pages.map(
            ({ path, label }) =>
              label && (
                <a key={path} href={path}>
                  {label.value}
                </a>
              ),
          )}
        </div>
      </div>
    </article>
  );
}

export function Home(): JSX.Element {
  const offered = useOfferedGames();
  const text = words.value;
  return (
    <Page title={null} wide>
      <div class="welcome">
        <h1>{text.motto}</h1>
        <p>{text.pitch}</p>
        <a class="button" href="/lobby">
          {text.lobby}
        </a>
      </div>
      <MyTables />
      <div class="shelf">
        {LISTINGS.filter(({ id }) => offered?.includes(id) ?? true).map((listing) => (
          <GameBox key={listing.id} listing={listing} />
        ))}
      </div>
      <div class="game-links site-links">
        <a href="/replay">{text.replay}</a>
        {(offered?.includes("raid") ?? true) && <a href="/embedding">{text.embed}</a>}
      </div>
      <p class="hint small-print">
        {text.notice} {text.icons}
      </p>
    </Page>
  );
}
