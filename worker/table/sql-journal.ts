import type { Checkpoint, Entry, Journal, Row } from "#shared/table/journal.ts";

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS log (seq INTEGER PRIMARY KEY, entry TEXT NOT NULL, checkpoint TEXT);
  CREATE TABLE IF NOT EXISTS options (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
`;

/** A checkpoint shares its entry's row, under a plain integer key: a move writes exactly one row. */
export class SqlJournal implements Journal {
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  append({ entry, checkpoint, options }: Row): void {
    const { sql } = this.#storage;
    const insert = (): void => {
      const whole = checkpoint && JSON.stringify(checkpoint);
      sql.exec("INSERT INTO log VALUES (?, ?, ?)", entry.seq, JSON.stringify(entry), whole);
    };
    if (!options) {
      insert();
      return;
    }
    this.#storage.transactionSync(() => {
      // Made with the first row, and no sooner, so that asking for an unknown table stores nothing.
      if (entry.seq === 0) sql.exec(SCHEMA);
      sql.exec("INSERT OR REPLACE INTO options VALUES (1, ?)", JSON.stringify(options));
      insert();
    });
  }

  options(): object {
    const { json } = this.#storage.sql.exec<{ json: string }>("SELECT json FROM options").one();
    return JSON.parse(json);
  }

  checkpoint(seq: number): { seq: number; checkpoint: Checkpoint } | null {
    if (!this.#exists()) return null;
    const [row] = this.#storage.sql.exec<{ seq: number; checkpoint: string }>(
      "SELECT seq, checkpoint FROM log WHERE seq <= ? AND checkpoint NOTNULL ORDER BY seq DESC LIMIT 1",
      seq,
    );
    return row ? { seq: row.seq, checkpoint: JSON.parse(row.checkpoint) } : null;
  }

  entries(after: number, upTo: number): Entry[] {
    return this.#storage.sql
      .exec<{ entry: string }>("SELECT entry FROM log WHERE seq > ? AND seq <= ?", after, upTo)
      .toArray()
      .map(({ entry }) => JSON.parse(entry));
  }

  bytes(): number {
    return this.#storage.sql.databaseSize;
  }

  /** When a table that cannot be opened last changed, read with no trust in its rows: 0 if none says. */
  lastTouched(): number {
    if (!this.#exists()) return 0;
    const latestFirst = "SELECT entry, checkpoint FROM log ORDER BY seq DESC";
    for (const row of this.#storage.sql.exec(latestFirst).raw()) {
      const found = /"(?:\/touched","value|touched)":(\d+)/.exec(row.join());
      if (found) return Number(found[1]);
    }
    return 0;
  }

  #exists(): boolean {
    const { sql } = this.#storage;
    return sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'log'").toArray().length > 0;
  }
}
