import { waitUntil } from "cloudflare:workers";
import type { Counts } from "#shared/protocol/desk.ts";
import type { ReportReason } from "#shared/protocol/reports.ts";
import { deskOf, type Env } from "../env.ts";
import { logError } from "../log.ts";
import type { Batch } from "./desk-object.ts";

/** Use is told once it comes to this many rows or requests. */
export const BATCH = 200;
/** An error that repeats is told this often at most. */
export const ERROR_PAUSE_MS = 60_000;

function nothing(): Omit<Batch, "game"> {
  return { counts: { made: 0, finished: 0, rows: 0, requests: 0 }, errors: {}, reports: [] };
}

/**
 * Gathers what an object has for the desk, and sends it without waiting. It lives in memory and
 * holds no timer, so what is unsent when the object sleeps is lost: the desk's figures are floors.
 */
export class Tally {
  readonly #env: Env;
  #unsent = nothing();
  readonly #errorsTold = new Map<string, number>();

  constructor(env: Env) {
    this.#env = env;
  }

  /** A table made or finished is told at once. Rows and requests wait for a batch. */
  count(game: string, more: Partial<Counts>): void {
    const { counts } = this.#unsent;
    for (const name of Object.keys(counts) as (keyof Counts)[]) counts[name] += more[name] ?? 0;
    const isDue = more.made || more.finished || Math.max(counts.rows, counts.requests) >= BATCH;
    if (isDue) this.#send(game);
  }

  /** `event` is a name from the code, never a message. */
  error(game: string, event: string): void {
    const { errors } = this.#unsent;
    errors[event] = (errors[event] ?? 0) + 1;
    if (Date.now() < (this.#errorsTold.get(event) ?? 0) + ERROR_PAUSE_MS) return;
    this.#errorsTold.set(event, Date.now());
    this.#send(game);
  }

  /** Told at once, so the caller bounds how often a table may be reported. */
  report({ table, game, reason }: { table: string; game: string; reason: ReportReason }): void {
    this.#unsent.reports.push({ table, reason });
    this.#send(game);
  }

  #send(game: string): void {
    const batch = { game, ...this.#unsent };
    this.#unsent = nothing();
    const tell = async (): Promise<void> => deskOf(this.#env).tell(batch);
    waitUntil(tell().catch((error) => logError("desk_failed", error)));
  }
}

let ofWorker: Tally | undefined;

/** One for the isolate, so that a storm of requests or errors is not a storm of calls to the desk. */
export function workerTally(env: Env): Tally {
  ofWorker ??= new Tally(env);
  return ofWorker;
}
