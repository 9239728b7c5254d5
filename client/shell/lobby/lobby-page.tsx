import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { LISTINGS } from "#client/games/registry.ts";
import { Page } from "#client/ui/page.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { useOfferedGames } from "../offer.ts";
import { Resting } from "../resting/resting.ts";
import { useResting } from "../resting/use-resting.ts";
import { NameField } from "../table/name-field.tsx";
import { lobbyWords } from "../words/lobby.ts";
import { GameTables, presentAt } from "./game-tables.tsx";
import { useLobby } from "./use-lobby.ts";
import { useSeating } from "./use-seating.ts";
import "./lobby.css";

const words = lobbyWords.of("lobby");

/** Each look wakes every game's lobby. */
const REFRESH_MS = 6000;

/** The games keep their order as people come and go, but for the one that the address names. */
export function LobbyPage(): JSX.Element {
  const { query } = useLocation();
  const offered = useOfferedGames();
  const games = LISTINGS.filter(({ id }) => offered?.includes(id) ?? true).toSorted(
    (a, b) => Number(b.id === query.game) - Number(a.id === query.game),
  );
  const lobby = useLobby(undefined, REFRESH_MS);
  const tables = lobby === "down" ? null : lobby;
  const present = presentAt(tables ?? []);
  const awaited = games
    .filter(({ id }) => tables?.some((table) => table.game === id && table.present > 0))
    .map(({ title }) => title.value);
  const finder = useSeating();
  const text = words.value;
  if (useResting(lobby === "down")) {
    return (
      <Page title={text.title}>
        <h1>{text.title}</h1>
        <Resting game={games.find(({ id }) => id === query.game)?.id} withWayHome />
      </Page>
    );
  }
  return (
    <Page title={text.title} wide>
      <h1>{text.title}</h1>
      <p class="lobby-intro">{text.intro}</p>
      <NameField listed />
      <p class="lobby-status" role="status">
        {lobby === "down"
          ? text.down
          : lobby && (present > 0 ? `${text.waiting(present)} (${listOf(awaited)})` : text.none)}
      </p>
      <div class="lobby-games">
        {games.map((listing) => (
          <GameTables
            key={listing.id}
            listing={listing}
            tables={tables?.filter(({ game }) => game === listing.id) ?? null}
            finder={finder}
          />
        ))}
      </div>
    </Page>
  );
}
