import { isRecord } from "#shared/engine/json.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import { placeIds, readPlace, writePlace } from "./places.ts";
import { type Gist, gistOf } from "./standing.ts";

/** A table that this browser plays at. */
export interface MyTable {
  id: string;
  game: string;
  /** Null for a table that runs in the page. */
  key: string | null;
  /** When it was last opened or played. */
  seen: number;
  state: "waiting" | "yourTurn" | "playing" | "finished";
  /** As last heard. There is none until the table has been opened or asked. */
  gist?: Gist;
}

export function myTable(id: string): MyTable | null {
  const stored = readPlace("table", id);
  const isTable = isRecord(stored) && typeof stored.game === "string";
  return isTable ? (stored as unknown as MyTable) : null;
}

/** The most recent first. */
export function myTables(): MyTable[] {
  return placeIds("table")
    .flatMap((id) => myTable(id) ?? [])
    .sort((a, b) => b.seen - a.seen);
}

export function rememberTable(table: Omit<MyTable, "seen">, seen = Date.now()): void {
  writePlace("table", table.id, { ...table, seen });
}

export function forgetTable(id: string): void {
  writePlace("table", id, null);
}

export function pathOf({ id, key }: Pick<MyTable, "id" | "key">): string {
  return key === null ? `/local/${id}` : `/t/${id}`;
}

/** What a snapshot tells of its table's entry. */
export function standsAs(
  snapshot: Snapshot,
  key: string | null,
): Required<Pick<MyTable, "state" | "gist">> {
  const gist = gistOf(snapshot, key === null);
  return { state: gist.standing === "yourTurn" ? "yourTurn" : snapshot.status, gist };
}
