import { type News, PLACES, type Posting, ranked, withinPlaces } from "./posting.ts";

/** A table of which there has been no news for this long has most likely been left. */
export const LISTING_LIFETIME_MS = 20 * 60 * 1000;
const MOST_STAMPS = 2000;

/** One game's open tables, in SQLite. What nobody would be shown is not kept. */
export class Listings {
  readonly #sql: SqlStorage;
  readonly #limited: boolean;
  /** News overtakes news only by moments, so memory is enough to know a table that has closed. */
  readonly #stamps = new Map<string, number>();

  constructor(sql: SqlStorage, limited: boolean) {
    this.#sql = sql;
    this.#limited = limited;
    sql.exec(`CREATE TABLE IF NOT EXISTS listings (
      id TEXT PRIMARY KEY, seq INTEGER NOT NULL, updated INTEGER NOT NULL, listing TEXT
    ) WITHOUT ROWID`);
  }

  hear({ id, stamp, posting }: News): void {
    if (stamp <= (this.#stamps.get(id) ?? 0)) return;
    this.#stamps.set(id, stamp);
    const [oldest] = this.#stamps.keys();
    if (oldest && this.#stamps.size > MOST_STAMPS) this.#stamps.delete(oldest);
    if (!posting) {
      this.drop(id);
      return;
    }
    const row = [id, stamp, Date.now(), JSON.stringify(posting)];
    this.#sql.exec("INSERT OR REPLACE INTO listings VALUES (?, ?, ?, ?)", ...row);
    // A table that loses its place comes back with its next news, as when someone opens it.
    const all = this.#all();
    const kept = new Set(this.#placed(all, () => true).slice(0, PLACES.kept));
    for (const other of all) if (!kept.has(other)) this.drop(other.table.id);
  }

  drop(id: string): void {
    this.#sql.exec("DELETE FROM listings WHERE id = ?", id);
  }

  seenFrom(origin: string): Posting[] {
    return this.#placed(this.#all(), (other) => other === origin);
  }

  /** Deletes what has lapsed, and says whether anything is left. */
  sweep(): boolean {
    this.#sql.exec("DELETE FROM listings WHERE updated < ?", Date.now() - LISTING_LIFETIME_MS);
    return this.#sql.exec("SELECT 1 FROM listings LIMIT 1").toArray().length > 0;
  }

  #placed(postings: Posting[], isOwn: (origin: string) => boolean): Posting[] {
    return this.#limited ? withinPlaces(postings, isOwn) : postings;
  }

  /** A row of the first release has no origin, and holds typed names: it is left to lapse unseen. */
  #all(): Posting[] {
    const rows = this.#sql.exec<{ listing: string }>(
      `SELECT listing FROM listings WHERE updated >= ? AND listing ->> 'origin' NOTNULL
       ORDER BY updated DESC, seq DESC`,
      Date.now() - LISTING_LIFETIME_MS,
    );
    return ranked(rows.toArray().map(({ listing }) => JSON.parse(listing)));
  }
}
