import { sum } from "#shared/engine/list.ts";
import { type Change, deadlineOf, type Table, tableChange } from "./table.ts";

/** An alarm rings up to a minute late. One that is later than this had no server to ring on. */
export const LATEST_ALARM_MS = 120_000;

/** From when to when the server is known to have been down. */
export type Outage = readonly [from: number, to: number];

/**
 * Gives each running clock back the time for which the server was down since the table's last
 * update. Where an outage is seen only by a missed deadline, its start is unknown, so the
 * decision begins again.
 */
export function refund(table: Table, outages: readonly Outage[], now: number): Change | null {
  if (!table.clock || table.status !== "playing") return null;
  const down = sum(outages.map(([from, to]) => Math.max(0, to - Math.max(from, table.touched))));
  const seats = table.seats.map((place) => {
    const deadline = deadlineOf(table, place);
    if (deadline === null || place.asked === null) return place;
    if (now - (deadline + down) > LATEST_ALARM_MS) return { ...place, asked: now };
    return down > 0 ? { ...place, asked: Math.min(now, place.asked + down) } : place;
  });
  const changed = seats.some((place, seat) => place.asked !== table.seats[seat]?.asked);
  return changed ? tableChange({ ...table, seats }, "downtime") : null;
}
