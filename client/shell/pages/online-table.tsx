import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { keyFor } from "#client/net/join.ts";
import { myTable } from "#client/net/my-tables.ts";
import { RemoteConnection } from "#client/net/remote.ts";
import { api } from "#client/net/site.ts";
import { TablePage, type TablePageProps } from "../table/table-page.tsx";
import { tableWords } from "../words/table.ts";

const replace = tableWords.of("replace");

/** A seat moves to another device in the fragment, which no server sees. */
function keyToUse(id: string): string {
  const handed = /^#key=([\w-]{22,64})$/.exec(location.hash)?.[1];
  const own = myTable(id)?.key;
  return handed && (!own || own === handed || confirm(replace.value)) ? handed : keyFor(id);
}

export function OnlineTable({
  id,
  onFinished,
}: { id: string } & Pick<TablePageProps, "onFinished">): JSX.Element {
  const key = useMemo(() => keyToUse(id), [id]);
  const connection = useMemo(
    () => new RemoteConnection({ origin: api.origin, table: id, key }),
    [id, key],
  );
  useEffect(() => {
    const nudge = (): void => connection.nudge();
    addEventListener("online", nudge);
    document.addEventListener("visibilitychange", nudge);
    return () => {
      removeEventListener("online", nudge);
      document.removeEventListener("visibilitychange", nudge);
    };
  }, [connection]);
  return <TablePage place={{ id, key }} connection={connection} onFinished={onFinished} />;
}

export function OnlineTablePage(): JSX.Element {
  return <OnlineTable id={useRoute().params.id ?? ""} />;
}
