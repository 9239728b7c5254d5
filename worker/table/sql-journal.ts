import {
  CHECKPOINT_EVERY,
  type Checkpoint,
  type Entry,
  type Journal,
  type Row,
  type Tail,
} from "#shared/table/journal.ts";
import { deflated, inflated, packRows, type TextRow, unpackRows } from "./packed-rows.ts";

const LOG =
  "CREATE TABLE IF NOT EXISTS log (seq INTEGER PRIMARY KEY, entry TEXT NOT NULL, checkpoint TEXT)";
const OPTIONS = "CREATE TABLE IF NOT EXISTS options (id INTEGER PRIMARY KEY, json TEXT NOT NULL)";
const INSERT = "INSERT INTO log VALUES (?, ?, ?)";
/** A packed row stands under the `seq` of its last entry. */
const HOLDING = "ifnull((SELECT min(seq) FROM log WHERE seq >= ?1), (SELECT max(seq) FROM log))";
const BETWEEN = `SELECT * FROM log WHERE seq <= ${HOLDING} AND seq > ?2`;
const FROM_CHECKPOINT = `SELECT * FROM log WHERE seq <= ${HOLDING}
  AND seq >= CAST(min(?1, (SELECT max(seq) FROM log)) AS INTEGER) / ${CHECKPOINT_EVERY} * ${CHECKPOINT_EVERY}`;

/** Keeps a packed row far under the platform's 2 MB, and quick to read. Few games fill one. */
export const PACKED_LENGTH = 512 * 1024;
/** Packing more would hold up the other tables of the isolate. */
const MOST_PACKED_BYTES = 16 * 2 ** 20;

type SqlRow = {
  seq: number;
  entry: string | ArrayBuffer;
  checkpoint: string | ArrayBuffer | null;
};

function textOf(column: string | ArrayBuffer): string {
  return typeof column === "string" ? column : inflated(column);
}

/** Only an undo reads the table as it once stood. The record and the chat need none of it. */
function withoutPast({ seq, entry }: TextRow): TextRow {
  return { seq, entry: JSON.stringify({ ...JSON.parse(entry), tablePatch: [] }), checkpoint: null };
}

/** A checkpoint shares its entry's row, under a plain integer key: a move writes exactly one row. */
export class SqlJournal implements Journal {
  readonly #storage: DurableObjectStorage;
  readonly #sql: SqlStorage;
  /** Asking SQLite costs half as much as a write, so between checkpoints rows are added up. */
  #bytes: number | null = null;
  #unpacked: TextRow[] = [];

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#sql = storage.sql;
  }

  append({ entry, checkpoint, options }: Row): void {
    const text = JSON.stringify(entry);
    const whole = checkpoint && JSON.stringify(checkpoint);
    if (options) {
      this.#storage.transactionSync(() => {
        // Made with the first row, and no sooner, so that asking for an unknown table stores nothing.
        if (entry.seq === 0) this.#sql.exec(`${LOG}; ${OPTIONS}`);
        this.#sql.exec("INSERT OR REPLACE INTO options VALUES (1, ?)", JSON.stringify(options));
        this.#sql.exec(INSERT, entry.seq, text, whole);
      });
    } else this.#sql.exec(INSERT, entry.seq, text, whole);
    this.#bytes = whole || options || this.#bytes === null ? null : this.#bytes + text.length;
    if (entry.seq === 0) this.#unpacked = [];
  }

  options(): object {
    return JSON.parse(this.#sql.exec<{ json: string }>("SELECT json FROM options").one().json);
  }

  tail(seq: number): Tail | null {
    const entries: Entry[] = [];
    for (const row of this.#backwards(seq)) {
      if (row.checkpoint)
        return { checkpoint: JSON.parse(textOf(row.checkpoint)), entries: entries.reverse() };
      entries.push(JSON.parse(textOf(row.entry)));
    }
    return null;
  }

  entries(after: number, upTo: number): Entry[] {
    return this.#between(after, upTo).map(({ entry }) => JSON.parse(entry));
  }

  bytes(): number {
    this.#bytes ??= this.#sql.databaseSize;
    return this.#bytes;
  }

  /** A table is packed once. What is said or undone afterwards follows in plain rows. */
  mayPack(): boolean {
    const first = "SELECT typeof(entry) AS kind FROM log ORDER BY seq LIMIT 1";
    return this.#sql.exec(first).one().kind === "text" && this.bytes() <= MOST_PACKED_BYTES;
  }

  /** Replaces every row, all at once or not at all. `checkpoint` is the table at the last, `seq`. */
  pack(seq: number, checkpoint: Checkpoint, undoable: boolean): void {
    const packed: [number, Uint8Array, Uint8Array | null][] = [];
    let [rows, length]: [TextRow[], number] = [[], 0];
    for (let read = -1; read < seq; read += CHECKPOINT_EVERY) {
      for (const whole of this.#between(read, read + CHECKPOINT_EVERY)) {
        const row = undoable ? whole : withoutPast(whole);
        rows.push(row);
        length += row.entry.length + (row.checkpoint?.length ?? 0);
        const isLast = row.seq === seq;
        if (!isLast && length < PACKED_LENGTH) continue;
        packed.push([
          row.seq,
          packRows(rows),
          isLast ? deflated(JSON.stringify(checkpoint)) : null,
        ]);
        [rows, length] = [[], 0];
      }
    }
    if (packed.at(-1)?.[0] !== seq || rows.length > 0)
      throw new Error(`Row ${seq} is not the last`);
    this.#storage.transactionSync(() => {
      // Deleting rows one by one would be billed as writing each again.
      this.#sql.exec(`DROP TABLE log; ${LOG}`);
      for (const row of packed) this.#sql.exec(INSERT, ...row);
    });
    this.#bytes = null;
  }

  /** When a table that cannot be opened last changed, read with no trust in its rows: 0 if none says. */
  lastTouched(): number {
    if (!this.#exists()) return 0;
    const latestFirst = "SELECT * FROM log ORDER BY seq DESC";
    for (const { entry, checkpoint } of this.#sql.exec<SqlRow>(latestFirst)) {
      try {
        const text = typeof entry === "string" ? `${entry}${checkpoint}` : textOf(checkpoint ?? "");
        const found = /"(?:\/touched","value|touched)":(\d+)/.exec(text);
        if (found) return Number(found[1]);
      } catch {
        // A packed row that is spoilt says nothing.
      }
    }
    return 0;
  }

  #between(after: number, upTo: number): TextRow[] {
    return this.#sql
      .exec<SqlRow>(BETWEEN, upTo, after)
      .toArray()
      .flatMap((row) => this.#unpack(row))
      .filter(({ seq }) => seq > after && seq <= upTo);
  }

  /** A wake stops within the first read, unless the checkpoints are the first release's, 64 apart. */
  *#backwards(seq: number): Generator<SqlRow> {
    const found = this.#fromCheckpoint(seq).reverse();
    let earliest = seq + 1;
    for (const stored of found) {
      const isEnough = stored.checkpoint && stored.seq <= seq;
      for (const row of isEnough ? [stored] : this.#unpack(stored).toReversed()) {
        if (row.seq > seq) continue;
        earliest = row.seq;
        yield row;
      }
    }
    if (earliest > 0 && earliest <= seq) yield* this.#backwards(earliest - 1);
  }

  #fromCheckpoint(upTo: number): SqlRow[] {
    try {
      return this.#sql.exec<SqlRow>(FROM_CHECKPOINT, upTo).toArray();
    } catch (error) {
      if (this.#exists()) throw error;
      return [];
    }
  }

  #unpack({ seq, entry, checkpoint }: SqlRow): TextRow[] {
    if (typeof entry === "string")
      return [{ seq, entry, checkpoint: checkpoint && textOf(checkpoint) }];
    if (this.#unpacked.at(-1)?.seq !== seq) this.#unpacked = unpackRows(entry, seq);
    return this.#unpacked;
  }

  #exists(): boolean {
    return this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'log'").toArray().length > 0;
  }
}
