// When the server was down. A file in the data folder lists the outages, and its date, which a
// running server keeps fresh, says when the next one began, however the server ends.
import { existsSync, readFileSync, statSync, utimes, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";

export const OUTAGES = "outages.json";
const HEARTBEAT_MS = 2000;
/** Far more than can fall within the longest clock. */
const MOST_KEPT = 200;

type Outages = [from: number, to: number][];

const outages = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.array(v.tuple([v.number(), v.number()]))),
  [],
);

let heartbeat: NodeJS.Timeout | undefined;

/** The listed outages, and the time from the last heartbeat until `now`. */
export function outagesUntil(folder: string, now: number): Outages {
  const path = join(folder, OUTAGES);
  const known: Outages = existsSync(path)
    ? [...v.parse(outages, readFileSync(path, "utf8")), [Math.floor(statSync(path).mtimeMs), now]]
    : [];
  return known.filter(([from, to]) => from < to).slice(-MOST_KEPT);
}

/** The outages up to this start. From here on the server counts as up. */
export function trackOutages(folder: string): Outages {
  const path = join(folder, OUTAGES);
  const kept = outagesUntil(folder, Date.now());
  writeFileSync(path, JSON.stringify(kept));
  // A missed beat only makes the next outage seem longer, which favours the players.
  const beat = (): void => utimes(path, new Date(), new Date(), () => undefined);
  heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
  return kept;
}

export function stopTracking(): void {
  clearInterval(heartbeat);
}

/** Has the next server count all the time since `moment` as an outage, so that no clock runs out. */
export function rewindOutages(folder: string, known: Outages, moment: Date): void {
  const path = join(folder, OUTAGES);
  writeFileSync(path, JSON.stringify(known));
  utimesSync(path, moment, moment);
}
