// Who may be at a table at all, and what its host and its players can do about one another.
import type { CommandOf } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import {
  belongs,
  type Change,
  EMPTY_PLACE,
  isHost,
  isReferee,
  type KeyHash,
  type Table,
  type TableContext,
  tableChange,
  withPlace,
} from "./table.ts";

const REMOVED = fail("forbidden", "The host has removed this key from the table", "removed");
const LOCKED = fail("forbidden", "The host has locked this table", "locked");

/** Enough of a key's hash to know it again. */
export function markOf(key: KeyHash): string {
  return key.slice(0, 16);
}

export function wasRemoved({ removed }: Table, key: KeyHash | null): boolean {
  return key !== null && removed.includes(markOf(key));
}

/** Why a key may not sit, watch or read, or null if it may. */
export function barTo(table: Table, key: KeyHash | null): Failure | null {
  if (wasRemoved(table, key)) return REMOVED;
  return table.locked && !belongs(table, key) ? LOCKED : null;
}

export function remove(
  context: TableContext,
  table: Table,
  { seat }: CommandOf<"remove">,
): Change | Failure {
  const place = table.seats[seat];
  if (!place) return fail("invalid", `seat: this table has seats 0 to ${table.seats.length - 1}`);
  const freed = withPlace(table, seat, EMPTY_PLACE);
  if (place.key === null || isHost(table, place.key)) return tableChange(freed, "remove");
  if (table.listed && table.host !== table.founder && context.isConnected(place.key)) {
    const why = "A host who took the role over cannot remove someone who is connected";
    return fail("forbidden", why, "connected");
  }
  const removed = [...table.removed, markOf(place.key)].slice(-LIMITS.removedKeys);
  return tableChange({ ...freed, removed }, "remove");
}

export function lock(table: Table, key: KeyHash, { locked }: CommandOf<"lock">): Change | Failure {
  if (!isHost(table, key)) return fail("forbidden", "Only the host may send lock");
  return tableChange({ ...table, locked }, "lock");
}

/** Why a key may not report or erase the table. Whoever keeps the table then does it. */
export function barToAsking(
  { game }: TableContext,
  table: Table,
  key: KeyHash,
  { type }: CommandOf<"report" | "erase">,
): Failure | null {
  if (type === "report") {
    const played = belongs(table, key) || wasRemoved(table, key);
    return played ? null : fail("forbidden", "Only a player may report a table");
  }
  if (!isHost(table, key)) return fail("forbidden", "Only the host may send erase");
  const mayCallOff = isReferee(game, table, key) && !table.room;
  return table.status === "finished" || mayCallOff
    ? null
    : fail("wrong_status", "The game is not over");
}
