import { DurableObject } from "cloudflare:workers";
import { type Counts, DESK_DAYS, type Overview, type Report } from "#shared/protocol/desk.ts";
import type { ReportReason } from "#shared/protocol/reports.ts";
import type { Env } from "../env.ts";
import { makePushKeys, type PushKeys } from "../push/keys.ts";

const DAY_MS = 24 * 3600 * 1000;
export const MOST_REPORTS = 500;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS counts (
    day TEXT, game TEXT, made INTEGER, finished INTEGER, rows INTEGER, requests INTEGER,
    PRIMARY KEY (day, game)
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS errors (
    day TEXT, game TEXT, event TEXT, count INTEGER, PRIMARY KEY (day, game, event)
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS reports (
    id TEXT PRIMARY KEY, game TEXT, reasons TEXT, at INTEGER
  ) WITHOUT ROWID;
`;

/** What one object has to tell since it last did. An error is a name: its message may quote a player. */
export interface Batch {
  game: string;
  counts: Counts;
  errors: Record<string, number>;
  reports: { table: string; reason: ReportReason }[];
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The site's counts, reports and push keys. It sets no alarm: what has lapsed goes when it is next used. */
export class DeskObject extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;
  #sweptOn = "";

  constructor(context: DurableObjectState, env: Env) {
    super(context, env);
    this.#sql.exec(SCHEMA);
  }

  tell({ game, counts, errors, reports }: Batch): void {
    const day = this.#today();
    // Being told costs a request, and a row for each thing told.
    const ownRows = 1 + Object.keys(errors).length + reports.length;
    this.#sql.exec(
      `INSERT INTO counts VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET
       made = made + ?3, finished = finished + ?4, rows = rows + ?5, requests = requests + ?6`,
      day,
      game,
      counts.made,
      counts.finished,
      Math.round(counts.rows) + ownRows,
      Math.round(counts.requests) + 1,
    );
    for (const [event, count] of Object.entries(errors)) {
      this.#sql.exec(
        "INSERT INTO errors VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET count = count + ?4",
        day,
        game,
        event,
        count,
      );
    }
    for (const { table, reason } of reports) this.#file(table, game, reason);
  }

  overview(): Overview {
    const today = this.#today();
    const all = <Row>(query: string): Row[] => this.#sql.exec(query).toArray() as Row[];
    return {
      today,
      days: all("SELECT * FROM counts ORDER BY day DESC, game"),
      errors: all("SELECT * FROM errors ORDER BY day DESC, count DESC"),
      reports: all<Omit<Report, "reasons"> & { reasons: string }>(
        `SELECT id AS "table", game, reasons, at FROM reports ORDER BY at DESC`,
      ).map((report) => ({ ...report, reasons: JSON.parse(report.reasons) })),
    };
  }

  /** Made on first use, and kept: every subscription is bound to the public one. */
  async pushKeys(hostname?: string): Promise<PushKeys> {
    const { kv } = this.ctx.storage;
    const made = kv.get<PushKeys>("pushKeys") ?? (await makePushKeys());
    // Another request may have made a pair meanwhile, and the first stands.
    const kept = kv.get<PushKeys>("pushKeys");
    const keys = { ...(kept ?? made), ...(hostname && { hostname }) };
    if (keys.hostname !== kept?.hostname) kv.put("pushKeys", keys);
    return keys;
  }

  dismiss(table: string): void {
    this.#sql.exec("DELETE FROM reports WHERE id = ?", table);
  }

  /** A table has one row however often it is reported, and the oldest rows make way. */
  #file(table: string, game: string, reason: ReportReason): void {
    this.#sql.exec(
      `INSERT INTO reports VALUES (?1, ?2, json_object(?3, 1), ?4) ON CONFLICT DO UPDATE SET
       at = ?4, reasons = json_set(reasons, '$.' || ?3, ifnull(reasons ->> ?3, 0) + 1)`,
      table,
      game,
      reason,
      Date.now(),
    );
    this.#sql.exec(
      "DELETE FROM reports WHERE id IN (SELECT id FROM reports ORDER BY at DESC LIMIT -1 OFFSET ?)",
      MOST_REPORTS,
    );
  }

  #today(): string {
    const today = dayOf(Date.now());
    if (today !== this.#sweptOn) {
      const lapsed = Date.now() - DESK_DAYS * DAY_MS;
      this.#sql.exec("DELETE FROM counts WHERE day <= ?", dayOf(lapsed));
      this.#sql.exec("DELETE FROM errors WHERE day <= ?", dayOf(lapsed));
      this.#sql.exec("DELETE FROM reports WHERE at <= ?", lapsed);
      this.#sweptOn = today;
    }
    return today;
  }
}
