import { useEffect, useMemo } from "preact/hooks";
import { RemoteConnection } from "#client/net/remote.ts";
import { api } from "#client/net/site.ts";
import { useNudging } from "#client/tabletop/nudging.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { useTable } from "#client/tabletop/use-table.ts";
import { refresh } from "#client/ui/refresh.ts";
import type { Presence } from "#shared/protocol/messages.ts";
import { loadGame } from "../catalogue.ts";
import { isShut } from "../room/doorstep.tsx";

const ENDING_MS = 15_000;
const RELOAD_MS = 20_000;

interface Watching {
  model: TableModel | null;
  /** With no count of spectators. */
  presence: Presence | null;
  now(): number;
}

/** Follows a table as a spectator. `onDone` hears when its ending has been seen, or it cannot be shown. */
export function useWatching(table: string, onDone: () => void): Watching {
  const connection = useMemo(() => new RemoteConnection({ origin: api.origin, table }), []);
  useNudging(connection);
  const open = useTable(connection, loadGame);
  const [model, link, presence] = [open.model.value, open.link.value, open.presence.value];
  const isOver = Boolean(model?.board.value?.outcome);
  useEffect(() => {
    if (link !== "outdated" && isShut(link)) onDone();
    const timer = link === "outdated" && !refresh() ? setInterval(refresh, RELOAD_MS) : undefined;
    return () => clearInterval(timer);
  }, [link]);
  useEffect(() => {
    const timer = isOver ? setTimeout(onDone, ENDING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isOver]);
  return {
    model,
    presence: presence && { ...presence, spectators: 0 },
    now: () => connection.now(),
  };
}
