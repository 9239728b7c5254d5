import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { socketClassFor } from "#client/net/claim-socket.ts";
import { keyFor } from "#client/net/join.ts";
import { myRoom, rememberRoom } from "#client/net/my-rooms.ts";
import { forgetTable, myTable } from "#client/net/my-tables.ts";
import { RemoteConnection } from "#client/net/remote.ts";
import { api } from "#client/net/site.ts";
import { useNudging } from "#client/tabletop/nudging.ts";
import { toast } from "#client/ui/toast.tsx";
import { useLooking } from "../calls/looking.ts";
import { loadGame } from "../catalogue.ts";
import { TablePage, type TablePageProps } from "../table/table-page.tsx";
import { tableWords } from "../words/table.ts";

const inRoom = tableWords.of("inRoom");
const replace = tableWords.of("replace");

/** A seat moves to another device in the fragment, which no server sees. */
function handedKey(id: string): string | null {
  const handed = /^#key=([\w-]{22,64})/.exec(location.hash)?.[1];
  const own = myTable(id)?.key;
  if (handed && (!own || own === handed || confirm(replace.value))) return handed;
  if (handed) history.replaceState(null, "", location.pathname);
  return null;
}

/** A link to a seat, opened in a tab that shows its table already, changes only the fragment. */
function useKey(id: string): string {
  const [key, setKey] = useState(() => handedKey(id) ?? keyFor(id));
  useEffect(() => {
    const take = (): void => {
      const handed = handedKey(id);
      if (handed === key) history.replaceState(null, "", location.pathname);
      else if (handed) setKey(handed);
    };
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, [key]);
  return key;
}

/** A board that is drawn before its fonts are ready is laid out twice. */
function loadFonts(): Promise<unknown> {
  const theme = getComputedStyle(document.documentElement);
  const families = ["--font-text", "--font-title"].map((font) => theme.getPropertyValue(font));
  return document.fonts.load(`1em ${families.join()}`);
}

type OnlineTableProps = { id: string } & Pick<TablePageProps, "onFinished" | "onRoom">;

export function OnlineTable({ id, ...listeners }: OnlineTableProps): JSX.Element {
  const key = useKey(id);
  const connection = useMemo(
    () =>
      new RemoteConnection({
        origin: api.origin,
        table: id,
        key,
        WebSocket: socketClassFor(id, key),
      }),
    [id, key],
  );
  useEffect(() => {
    // A known game need not wait for the table's answer. If this fails, the table asks again.
    const game = myTable(id)?.game;
    if (game) Promise.all([loadGame(game), loadFonts()]).catch(() => undefined);
  }, [id]);
  useNudging(connection);
  useLooking(connection);
  return <TablePage key={key} place={{ id, key }} connection={connection} {...listeners} />;
}

export function OnlineTablePage(): JSX.Element {
  const { route } = useLocation();
  const id = useRoute().params.id ?? "";
  const enter = (room: string, key: string): void => {
    if (myRoom(room)?.key !== key) rememberRoom(room, key);
    if (myTable(id)) toast(inRoom.value);
    forgetTable(id);
    route(`/r/${room}`, true);
  };
  return <OnlineTable id={id} onRoom={enter} />;
}
