import { existsSync, readFileSync, statSync, utimes, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Outage } from "#shared/table/downtime.ts";

const HEARTBEAT_MS = 2000;
/** Far more than can fall within the longest clock. */
const MOST_KEPT = 200;

const outages = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.array(v.tuple([v.number(), v.number()]))),
  [],
);

/**
 * When the server was down, up to this start. A file in the data folder lists the outages, and its
 * date, which is kept fresh from here on, says when the next one began, however the server ends.
 */
export function trackOutages(folder: string): Outage[] {
  const path = join(folder, "outages.json");
  const known: Outage[] = existsSync(path)
    ? [
        ...v.parse(outages, readFileSync(path, "utf8")),
        [Math.floor(statSync(path).mtimeMs), Date.now()],
      ]
    : [];
  const kept = known.filter(([from, to]) => from < to).slice(-MOST_KEPT);
  writeFileSync(path, JSON.stringify(kept));
  // A missed beat only makes the next outage seem longer, which favours the players.
  setInterval(() => utimes(path, new Date(), new Date(), () => undefined), HEARTBEAT_MS).unref();
  return kept;
}
