import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { myTable } from "#client/net/my-tables.ts";
import type { Listing } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { SeatBadge } from "#client/ui/seat-badge.tsx";
import { ABOUT_LANGUAGE } from "#shared/protocol/languages.ts";
import type { LobbyTable } from "#shared/protocol/lobby.ts";
import { lobbyWords } from "../words/lobby.ts";
import { joinListed, playNow } from "./play-now.ts";
import { namesAt } from "./use-lobby.ts";
import type { SeatFinder } from "./use-seating.ts";

const words = lobbyWords.of("lobby");

const SHOWN = 3;

export function presentAt(tables: readonly LobbyTable[]): number {
  return tables.reduce((people, { present }) => people + present, 0);
}

function TableRow({ table, finder }: { table: LobbyTable; finder: SeatFinder }): JSX.Element {
  const text = words.value;
  const names = namesAt(table);
  const facts = [
    names.length > 0 && table.present === 0 && text.away,
    text.free(table.free),
    table.language && ABOUT_LANGUAGE[table.language].name,
  ];
  return (
    <li>
      <span class="lobby-faces">
        {table.people.slice(0, SHOWN).map(({ alias, picture }, seat) => (
          <SeatBadge key={alias} seat={seat} name={alias} picture={picture} />
        ))}
      </span>
      <span class="lobby-names">
        <strong>{listOf(names) || text.empty}</strong>
        <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
      </span>
      {myTable(table.id) ? (
        <a class="button" href={`/t/${table.id}`}>
          {text.back}
        </a>
      ) : (
        <Button whyNot={finder.whyNot} onClick={() => finder.enter(() => joinListed(table))}>
          {text.join}
        </Button>
      )}
    </li>
  );
}

interface GameTablesProps {
  listing: Listing;
  /** Null while they are not known. */
  tables: LobbyTable[] | null;
  finder: SeatFinder;
}

/** One game in the lobby: its button, and who is waiting to play it. */
export function GameTables({ listing, tables, finder }: GameTablesProps): JSX.Element {
  const { id, title, Cover } = listing;
  const [all, setAll] = useState(false);
  const known = tables ?? [];
  const shown = all ? known : known.filter(({ people }) => people.length > 0).slice(0, SHOWN);
  const present = presentAt(known);
  const text = words.value;
  return (
    <section
      class={`sheet lobby-game ${present > 0 ? "awaited" : ""}`}
      aria-labelledby={`lobby-${id}`}
    >
      <div class="cover" aria-hidden="true">
        <Cover />
      </div>
      <h2 id={`lobby-${id}`}>{title.value}</h2>
      <p class="hint">{tables && (present > 0 ? text.waiting(present) : text.none)}</p>
      <Button
        kind={present > 0 ? "primary" : "plain"}
        whyNot={finder.whyNot}
        onClick={() => finder.enter(() => playNow(id))}
      >
        {text.now}
      </Button>
      {shown.length > 0 && (
        <ul>
          {shown.map((table) => (
            <TableRow key={table.id} table={table} finder={finder} />
          ))}
        </ul>
      )}
      {known.length > shown.length && (
        <Button kind="quiet" class="lobby-more" onClick={() => setAll(true)}>
          {text.more(known.length - shown.length)}
        </Button>
      )}
    </section>
  );
}
