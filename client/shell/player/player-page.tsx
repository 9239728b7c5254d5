import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { playerName, playerPicture } from "#client/net/player.ts";
import { storedChanges } from "#client/net/storage.ts";
import type { Badge } from "#client/tabletop/badge.ts";
import { Deferred } from "#client/ui/deferred.tsx";
import { Name } from "#client/ui/name.tsx";
import { Page } from "#client/ui/page.tsx";
import { SeatBadge } from "#client/ui/seat-badge.tsx";
import { useOfferedGames } from "../offer.ts";
import { NameField } from "../table/name-field.tsx";
import { playerWords } from "../words/player.ts";
import { Arrival } from "./arrival.tsx";
import { BadgeList } from "./badge-list.tsx";
import { award, badgesFor, heldBadges } from "./badges.ts";
import { DataSheet } from "./data-sheet.tsx";
import { DevicesSheet } from "./devices-sheet.tsx";
import { countPastGames } from "./past-games.ts";
import { Companions, GameResults } from "./record.tsx";
import { type Result, results } from "./results.ts";
import "./player-page.css";

const words = playerWords.of("page");

function Portrait({ record, badges }: { record: Result[]; badges: number }): JSX.Element {
  const [startsOpen] = useState(playerName.peek() === "");
  const text = words.value;
  const name = playerName.value.trim();
  const wins = record.filter(({ verdict }) => verdict === "won").length;
  return (
    <section class="sheet">
      <div class="player-portrait">
        <SeatBadge seat={0} name={name} picture={playerPicture.value} />
        <div>
          <h1>{name ? <Name>{name}</Name> : text.title}</h1>
          <p>{[text.games(record.length), text.wins(wins), text.badgeCount(badges)].join(" · ")}</p>
        </div>
      </div>
      <details open={startsOpen}>
        <summary>{text.edit}</summary>
        <NameField />
      </details>
    </section>
  );
}

function Player({ first }: { first: Badge[] }): JSX.Element {
  const [badges, setBadges] = useState(first);
  const offered = useOfferedGames();
  const record = results();
  useEffect(() => {
    countPastGames();
    // Read afresh: the record that was drawn may have been erased since, and must earn nothing.
    badgesFor(results()).then((all) => {
      award(all);
      setBadges(all);
    });
  }, [storedChanges.value]);
  const held = heldBadges();
  const earned = badges.filter(({ id }) => held[id]);
  const toTry = badges.filter(
    ({ id, game }) => !held[id] && (!game || (offered?.includes(game) ?? true)),
  );
  const text = words.value;
  return (
    <Page title={text.title}>
      <Portrait record={record} badges={earned.length} />
      <GameResults record={record} offered={offered} />
      <section class="sheet player-badges" aria-labelledby="badges">
        <h2 id="badges">{text.badges}</h2>
        {earned.length > 0 ? <BadgeList badges={earned} /> : <p class="hint">{text.noBadge}</p>}
        {toTry.length > 0 && (
          <details>
            <summary>{text.toTry(toTry.length)}</summary>
            <BadgeList badges={toTry} unearned />
          </details>
        )}
      </section>
      <Companions record={record} />
      <DevicesSheet />
      <DataSheet />
      <Arrival />
    </Page>
  );
}

export function PlayerPage(): JSX.Element {
  return (
    <Deferred load={() => badgesFor(results())}>{(first) => <Player first={first} />}</Deferred>
  );
}
