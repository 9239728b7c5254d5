import type { JSX } from "preact";
import { useRoute } from "preact-iso/router";
import type { LocalConnection } from "#client/net/local.ts";
import { myTable } from "#client/net/my-tables.ts";
import { Deferred } from "#client/ui/deferred.tsx";
import { Notice, ReloadButton } from "#client/ui/notices.tsx";
import { listingOf, loadGame } from "../catalogue.ts";
import { NoGame } from "../table/no-game.tsx";
import { openLocal } from "../table/start-local.ts";
import { TablePage } from "../table/table-page.tsx";
import { tableWords } from "../words/table.ts";

const words = tableWords.of("localTable");

async function open(id: string): Promise<LocalConnection | null> {
  const table = myTable(id);
  return table && openLocal((await loadGame(table.game)).game, id);
}

function LocalTable({
  id,
  connection,
}: {
  id: string;
  connection: LocalConnection | null;
}): JSX.Element {
  const text = words.value;
  if (!connection) return <Notice title={text.missing} text={text.missingText} />;
  if (connection.saving.value === "conflict") {
    return (
      <Notice title={text.moved} text={text.movedText}>
        <ReloadButton />
      </Notice>
    );
  }
  const warning = connection.saving.value === "failed" ? text.unsaved : undefined;
  return <TablePage place={{ id, key: null }} connection={connection} warning={warning} />;
}

export function LocalTablePage(): JSX.Element {
  const { id = "" } = useRoute().params;
  const game = myTable(id)?.game;
  if (game && !listingOf(game)) return <NoGame />;
  return (
    <Deferred load={() => open(id)}>
      {(connection) => <LocalTable id={id} connection={connection} />}
    </Deferred>
  );
}
