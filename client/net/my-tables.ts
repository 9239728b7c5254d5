import { isRecord } from "#shared/engine/json.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import { readStored, storedNames, writeStored } from "./storage.ts";

/** A table that this browser plays at. Each has its own entry, so two tabs never overwrite one. */
export interface MyTable {
  id: string;
  game: string;
  /** Null for a table that runs in the page. */
  key: string | null;
  /** When it was last opened or played. */
  seen: number;
  state: "waiting" | "yourTurn" | "playing" | "finished";
}

const PREFIX = "table.";
/** Where storage is blocked, a seat still lasts as long as the page. */
const unsaved = new Map<string, MyTable>();

export function myTable(id: string): MyTable | null {
  const stored = readStored(PREFIX + id);
  const isTable = isRecord(stored) && typeof stored.game === "string";
  return unsaved.get(id) ?? (isTable ? (stored as unknown as MyTable) : null);
}

/** The most recent first. */
export function myTables(): MyTable[] {
  const ids = new Set([...storedNames(PREFIX), ...unsaved.keys()]);
  return [...ids].flatMap((id) => myTable(id) ?? []).sort((a, b) => b.seen - a.seen);
}

export function rememberTable(table: Omit<MyTable, "seen">, seen = Date.now()): void {
  if (writeStored(PREFIX + table.id, { ...table, seen })) unsaved.delete(table.id);
  else unsaved.set(table.id, { ...table, seen });
}

export function forgetTable(id: string): void {
  unsaved.delete(id);
  writeStored(PREFIX + id, null);
}

export function pathOf({ id, key }: Pick<MyTable, "id" | "key">): string {
  return key === null ? `/local/${id}` : `/t/${id}`;
}

export function stateOf({ status, you, actors }: Snapshot): MyTable["state"] {
  return you !== null && actors.includes(you) ? "yourTurn" : status;
}
