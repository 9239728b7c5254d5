import type { ReportReason } from "./reports.ts";

/** What Cloudflare's free plan allows in a day, which ends at midnight UTC. */
export const FREE_QUOTA = { rows: 100_000, requests: 100_000 } as const;

/** How long the desk keeps its counts and reports. */
export const DESK_DAYS = 30;

/** The `outcome.reason` of a record that the site's host asked for in mid-game. */
export const UNFINISHED = "unfinished";

export interface Counts {
  made: number;
  finished: number;
  /** Estimates of rows written and of requests to objects. */
  rows: number;
  requests: number;
}

export interface Report {
  table: string;
  game: string;
  reasons: Partial<Record<ReportReason, number>>;
  /** When it was last reported. */
  at: number;
}

/** All that the desk holds, the latest first. A day is `YYYY-MM-DD` in UTC. */
export interface Overview {
  today: string;
  days: ({ day: string; game: string } & Counts)[];
  /** `game` is empty for an error outside any table. */
  errors: { day: string; game: string; event: string; count: number }[];
  reports: Report[];
}
