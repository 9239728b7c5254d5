import { type IDBPDatabase, openDB } from "idb";
import { isRecord } from "#shared/engine/json.ts";
import type { Row } from "#shared/table/journal.ts";

/** `conflict`: the save is no longer the one that this tab knows. Another has played on in it, replaced it or deleted it. */
export type Saving = "saved" | "conflict" | "failed";

const ROWS = "rows";
let database: Promise<IDBPDatabase> | undefined;

/** Rejects where storage is blocked. */
async function open(): Promise<IDBPDatabase> {
  database ??= openDB("tablee", 1, { upgrade: (made) => made.createObjectStore(ROWS) });
  return database;
}

function rowsOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

export function canSave(): Promise<boolean> {
  return open().then(
    () => true,
    () => false,
  );
}

/** What tells one table from another, in a row that holds a checkpoint. */
function commitmentIn(row: Row | undefined): unknown {
  const table = row?.checkpoint?.table;
  return isRecord(table) ? table.commitment : undefined;
}

/** The rows up to the first gap, or the first checkpoint of another table. */
function unbroken(rows: Row[]): Row[] {
  const own = commitmentIn(rows[0]);
  const end = rows.findIndex(
    (row, seq) => row.entry.seq !== seq || (row.checkpoint && commitmentIn(row) !== own),
  );
  return end < 0 ? rows : rows.slice(0, end);
}

/** The same rows as a table keeps on the server. Empty if there is no such save. */
export async function loadRows(id: string): Promise<Row[]> {
  try {
    return unbroken(await (await open()).getAll(ROWS, rowsOf(id)));
  } catch {
    return [];
  }
}

function isSame(stored: unknown, row: Row | undefined): boolean {
  return JSON.stringify(stored) === JSON.stringify(row);
}

/**
 * Stores the rows of a journal from `from` on, all or none, if the save holds just those before.
 * From 0, they replace whatever was there.
 */
export async function saveRows(id: string, rows: readonly Row[], from: number): Promise<Saving> {
  try {
    const { store, done } = (await open()).transaction(ROWS, "readwrite");
    const write = async (): Promise<Saving> => {
      if (from > 0) {
        const [first, last, next] = await Promise.all(
          [0, from - 1, from].map((seq) => store.get([id, seq])),
        );
        const isOurs = isSame(first, rows[0]) && isSame(last, rows[from - 1]);
        const isForeign = next?.checkpoint && commitmentIn(next) !== commitmentIn(first);
        if (!isOurs || (next && !isForeign)) return "conflict";
      }
      // Rows that lie beyond a gap are another table's, and must not join this one as it grows.
      await Promise.all([
        store.delete(rowsOf(id, from)),
        ...rows.slice(from).map((row) => store.add(row, [id, row.entry.seq])),
      ]);
      return "saved";
    };
    const [saving] = await Promise.all([write(), done]);
    return saving;
  } catch {
    return "failed";
  }
}

/** The names of the saves that begin with a prefix. */
export async function saveNames(prefix: string): Promise<string[]> {
  try {
    const range = IDBKeyRange.bound([prefix], [`${prefix}\uffff`]);
    const keys = (await (await open()).getAllKeys(ROWS, range)) as [string, number][];
    return keys.flatMap(([name, seq]) => (seq === 0 ? name : []));
  } catch {
    return [];
  }
}

export async function deleteSave(id: string): Promise<void> {
  try {
    await (await open()).delete(ROWS, rowsOf(id));
  } catch {
    // Where storage is blocked, nothing was saved.
  }
}
