// When a table has reason to call someone who is not there.
import type { Call, CallKind } from "#shared/protocol/push.ts";
import {
  deadlineOf,
  isAttended,
  isHost,
  type KeyHash,
  type Place,
  seatOf,
  type Table,
} from "./table.ts";

/** Under a shorter clock, a reminder would come on the heels of the call. */
const REMINDED_FROM_SECONDS = 300;
const EARLIEST_REMINDER_MS = 24 * 3600_000;

function placeOf(table: Table, key: KeyHash): Place | undefined {
  return table.seats[seatOf(table, key) ?? -1];
}

/** What the table is waiting for this key to do, if anything. */
export function wantOf(table: Table, key: KeyHash): "turn" | "start" | "rematch" | null {
  const place = placeOf(table, key);
  if (!place) return null;
  switch (table.status) {
    case "waiting":
      return isHost(table, key) && table.seats.every(({ kind }) => kind !== "empty")
        ? "start"
        : null;
    case "playing":
      return place.asked !== null && isAttended(place) && !table.stuck ? "turn" : null;
    case "finished":
      return table.rematch ? "rematch" : null;
  }
}

/** Whether the clock has just decided for this key. */
export function hasTimedOut(before: Table, after: Table, key: KeyHash): boolean {
  return (placeOf(after, key)?.timeouts ?? 0) > (placeOf(before, key)?.timeouts ?? 0);
}

export function deadlineFor(table: Table, key: KeyHash): number | null {
  const place = placeOf(table, key);
  return place ? deadlineOf(table, place) : null;
}

/** A deadline is near with a quarter of the time left, or a day if that is less. */
export function reminderTime(table: Table, key: KeyHash): number | null {
  const [deadline, seconds] = [deadlineFor(table, key), table.clock?.seconds ?? 0];
  if (deadline === null || seconds < REMINDED_FROM_SECONDS) return null;
  return deadline - Math.min((seconds * 1000) / 4, EARLIEST_REMINDER_MS);
}

export function callOf(table: Table, key: KeyHash, kind: CallKind): Omit<Call, "language"> {
  const { id, game, room } = table;
  const path = room ? `/r/${room}` : `/t/${id}`;
  return { kind, game, table: id, path, deadline: deadlineFor(table, key) };
}
