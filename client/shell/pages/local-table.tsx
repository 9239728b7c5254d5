import type { JSX } from "preact";
import { useRoute } from "preact-iso/router";
import type { LocalConnection } from "#client/net/local.ts";
import { myTable } from "#client/net/my-tables.ts";
import { Deferred } from "#client/ui/deferred.tsx";
import { translated } from "#client/ui/language.ts";
import { Notice, ReloadButton } from "#client/ui/notices.tsx";
import { loadGame } from "../catalogue.ts";
import { openLocal } from "../table/start-local.ts";
import { TablePage } from "../table/table-page.tsx";

const words = translated(
  {
    missing: "This game is not on this device",
    missingText: "It was played in another browser, or has been forgotten.",
    moved: "This game has gone on in another tab",
    movedText: "Reload to carry on from there.",
    unsaved: "This browser is not saving the game: it will be lost if the page is closed.",
  },
  {
    missing: "Cette partie n'est pas sur cet appareil",
    missingText: "Elle a été jouée dans un autre navigateur, ou a été oubliée.",
    moved: "Cette partie a continué dans un autre onglet",
    movedText: "Rechargez pour reprendre là où elle en est.",
    unsaved: "Ce navigateur n'enregistre pas la partie : elle sera perdue si la page est fermée.",
  },
);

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
  return (
    <Deferred load={() => open(id)}>
      {(connection) => <LocalTable id={id} connection={connection} />}
    </Deferred>
  );
}
