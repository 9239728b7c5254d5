// Asks the server how this browser's tables and rooms stand.
import { signal } from "@preact/signals";
import { keepTurns, noteTurn } from "#client/net/badge.ts";
import { forgetRoom, type MyRoom, myRooms } from "#client/net/my-rooms.ts";
import {
  forgetTable,
  type MyTable,
  myTable,
  myTables,
  rememberTable,
  standsAs,
} from "#client/net/my-tables.ts";
import { api } from "#client/net/site.ts";
import { type Gist, gistOf, hasPlace } from "#client/net/standing.ts";
import { equal } from "#shared/engine/json.ts";

/** After this long, nobody is about to ask for a rematch. */
const REMATCH_MS = 2 * 24 * 3600_000;

const LOST = ["no_table", "forbidden"];

export interface RoomSeat {
  table: string;
  gist: Gist;
}

/** This browser's seat at a running table of each room, by the room's id. */
export const roomSeats = signal<Record<string, RoomSeat | null>>({});

function badge(table: string, { standing, deadline }: Gist): Promise<void> {
  return noteTurn(table, standing === "yourTurn" ? { deadline } : null);
}

async function catchUpTable({ id, key }: MyTable): Promise<void> {
  if (key === null) return;
  const reply = await api.snapshot(id, key);
  // The row may have been removed while the server was asked.
  const table = myTable(id);
  if (table?.key !== key) return;
  const isLost = "error" in reply ? LOST.includes(reply.error.code) : !hasPlace(reply);
  // A result stays true after its table has gone.
  if (isLost && table.state !== "finished") forgetTable(id);
  if (isLost || "error" in reply) return;
  const next = { ...table, ...standsAs(reply, key) };
  if (!equal(next, table)) rememberTable(next, table.seen);
  await badge(id, next.gist);
}

async function catchUpRoom({ id, key }: MyRoom): Promise<void> {
  const room = await api.room(id, key);
  if ("error" in room) {
    if (room.error.code === "no_room") forgetRoom(id);
    return;
  }
  const own = room.inside?.tables.findLast(({ seats }) =>
    seats.some(({ member }) => member !== null && member === room.you),
  );
  const table = own && (await api.snapshot(own.id, key));
  if (table && "error" in table) return;
  const seat = own && table ? { table: own.id, gist: gistOf(table) } : null;
  roomSeats.value = { ...roomSeats.peek(), [id]: seat };
  if (seat) await badge(seat.table, seat.gist);
}

/** A finished table is asked only as the page is shown, and only while it may have news. */
export async function catchUp(redraw: () => void, isShown: boolean): Promise<void> {
  const mayChange = ({ state, gist, seen }: MyTable): boolean =>
    state !== "finished" || (isShown && (!gist || Date.now() - seen < REMATCH_MS));
  const asked = [...myTables().filter(mayChange).map(catchUpTable), ...myRooms().map(catchUpRoom)];
  await Promise.all(asked.map((answer) => answer.then(redraw)));
  const seats = myRooms().map(({ id }) => roomSeats.peek()[id]);
  // A room that has not answered may still have a turn waiting.
  if (seats.includes(undefined)) return;
  await keepTurns([
    ...myTables().map(({ id }) => id),
    ...seats.flatMap((seat) => seat?.table ?? []),
  ]);
}
