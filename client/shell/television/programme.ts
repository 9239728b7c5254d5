import { useRef, useState } from "preact/hooks";
import type { Inside, RoomTable } from "#shared/protocol/room.ts";

export interface Programme {
  /** In the order that they started. */
  tables: RoomTable[];
  /** Says that a table's ending has been seen, or that it cannot be shown. */
  dismiss(id: string): void;
}

/**
 * What a television shows: every running table, and those that it saw end. These stay until a new
 * game starts, or until all have been dismissed and at most one is left to fill the screen.
 */
export function useProgramme({ tables: running, results }: Inside): Programme {
  const [dismissed, setDismissed] = useState<string[]>([]);
  const shown = useRef<RoomTable[]>([]);
  const isAmong = (tables: RoomTable[], { id }: RoomTable): boolean =>
    tables.some((table) => table.id === id);
  const live = running.filter(({ id }) => !dismissed.includes(id));
  const ended = shown.current.filter(({ id }) => results.some(({ table }) => table === id));
  const hasNew = live.some((table) => !isAmong(shown.current, table));
  const lingers = live.length > 1 || ended.some(({ id }) => !dismissed.includes(id));
  shown.current =
    hasNew || !lingers
      ? live
      : shown.current.filter((table) => isAmong([...live, ...ended], table));
  return { tables: shown.current, dismiss: (id) => setDismissed((ids) => [...ids, id]) };
}
