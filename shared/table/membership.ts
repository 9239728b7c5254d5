// A table as part of a room: what it tells the room, and what the room may do to it.
import type { Games, Seat } from "#shared/engine/game.ts";
import type { Picture } from "#shared/protocol/aliases.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { markOf } from "./access.ts";
import { SPENT } from "./bound.ts";
import { notice } from "./progress.ts";
import {
  type Change,
  EMPTY_PLACE,
  isHost,
  type KeyHash,
  seatKeptFor,
  seatOf,
  type Table,
  tableChange,
  withPlace,
} from "./table.ts";

export interface Person {
  key: KeyHash;
  name: string;
  picture: Picture;
}

export interface Bulletin {
  id: string;
  seq: number;
  game: string;
  status: Table["status"] | "erased";
  seats: { person: Person | null; away: boolean }[];
  hostSeat: Seat | null;
  winners: Seat[];
  dealer: Seat | null;
  /** The options that the next game takes, where this one's ending changes them. */
  sequel: object | null;
}

export function bulletinOf(games: Games, table: Table): Bulletin {
  const { id, seq, game, status, options, state, outcome } = table;
  const seats = table.seats.map(({ key, name, picture, standIn }) => ({
    person: key && name ? { key, name, picture: picture ?? "fox" } : null,
    away: standIn === "left" || standIn === "resigned",
  }));
  const hostSeat = seatKeptFor(table, table.host);
  const dealer = games.get(game)?.dealer?.(options, seats.length) ?? null;
  const sequel = (state && outcome && games.get(game)?.sequel?.(state)) ?? null;
  const winners = outcome?.winners ?? [];
  return { id, seq, game, status, seats, hostSeat, winners, dealer, sequel };
}

export type Order =
  /** `by` asked for the table to become a room. */
  | { type: "enrol"; room: string; by: KeyHash }
  /** With nobody to take it, a bot keeps the seat until its player is back, unless they are `barred`. */
  | { type: "handOver"; seat: Seat; to: Person | null; barred: boolean };

/** Why a key may not make a room of this table, or null if it may. */
export function barToEnrolling(table: Table, key: KeyHash): Failure | null {
  if (seatOf(table, key) === null) return fail("forbidden", "table: this key holds no seat there");
  if (table.listed) return fail("forbidden", "table: a listed table cannot become a room");
  return table.room ? fail("wrong_status", "table: it is in a room already", "in_room") : null;
}

function handOver(
  table: Table,
  { seat, to, barred }: Order & { type: "handOver" },
): Change | Failure | null {
  const place = table.seats[seat];
  if (!place?.key) return fail("invalid", "seat: no person holds this seat");
  const removed = [...table.removed, ...(barred ? [markOf(place.key)] : [])].slice(
    -LIMITS.removedKeys,
  );
  const host = isHost(table, place.key) && (to || barred) ? (to?.key ?? null) : table.host;
  const kept = { ...table, removed, host };
  if (table.status === "waiting") {
    const taken = to ? { ...EMPTY_PLACE, ...to, kind: "human" as const } : EMPTY_PLACE;
    return tableChange(withPlace(kept, seat, taken), "handOver");
  }
  if (table.status === "finished" || place.standIn === "resigned") {
    return to ? fail("wrong_status", "This seat's game is over") : tableChange(kept, "handOver");
  }
  if (to && seatKeptFor(table, to.key) !== null) {
    return fail("invalid", "to: this member has a seat there already", "at_table");
  }
  if (!to && !barred && place.standIn === "left") return null;
  const change = to
    ? { ...to, standIn: null, timeouts: 0, answered: null }
    : { standIn: "left" as const };
  const handed = { ...withPlace(kept, seat, change), undoRequest: null, last: null };
  return tableChange(handed, "handOver", [notice(to ? "handedOver" : "left", seat)]);
}

/** Null if the order has had its effect already. */
export function obey(table: Table, order: Order, now: number): Change | Failure | null {
  if (table.spent) return SPENT;
  if (order.type === "enrol") {
    if (table.room === order.room) return null;
    return barToEnrolling(table, order.by) ?? tableChange({ ...table, room: order.room }, "enrol");
  }
  const change = handOver(table, order);
  if (!change || "error" in change || !order.to) return change;
  // Whoever takes a seat over gets a whole turn's time.
  const asked = table.seats[order.seat]?.asked === null ? null : now;
  return { ...change, table: withPlace(change.table, order.seat, { asked }) };
}
