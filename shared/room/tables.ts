// A room's tables, once they are made: what it hears from them, and what its host does about them.
import { fail } from "#shared/protocol/errors.ts";
import { ROOM_LIMITS } from "#shared/protocol/limits.ts";
import type { Result, RoomCommandOf } from "#shared/protocol/room.ts";
import type { Bulletin } from "#shared/table/membership.ts";
import { wasRemoved } from "./door.ts";
import { NO_MEMBER, withMember } from "./members.ts";
import { AT_TABLE } from "./playing.ts";
import { isPlaying, memberOf, memberWith, type Room, type RoomResult } from "./room.ts";

/** The oldest results go many at a time, since each such loss is a long update. */
const RESULTS_DROPPED = 30;

const NOT_HERE = fail("no_table", "table: this room has no such table running");

/** Its host comes first, and so becomes the room's if there is none. */
function withPeopleOf(before: Room, { seats, hostSeat }: Bulletin): Room {
  let room = before;
  for (const person of [seats[hostSeat ?? 0], ...seats].map((seat) => seat?.person)) {
    if (!person || room.locked || memberWith(room, person.key) || wasRemoved(room, person.key))
      continue;
    const joined = withMember(room, person);
    if ("room" in joined) room = joined.room;
  }
  return room;
}

function resultOf(room: Room, { id, game, seats, winners, dealer }: Bulletin, now: number): Result {
  const players = seats.flatMap(({ person }, seat) => {
    const member = memberWith(room, person?.key ?? null);
    if (!member || seat === dealer) return [];
    return { member: member.id, name: member.name, won: winners.includes(seat) };
  });
  const botWon = winners.some((seat) => seat !== dealer && !seats[seat]?.person);
  return { table: id, game, at: now, players, botWon };
}

/** A vote goes on with a campaign, and does not repeat a fight that was won. */
function planAfter({ plan }: Room, { game, sequel }: Bulletin): Room["plan"] {
  return sequel && plan?.game === game ? { ...plan, options: sequel } : plan;
}

/** A bulletin may come twice, or late. */
export function hear(before: Room, bulletin: Bulletin, now: number): Room {
  const { id, seq, status } = bulletin;
  const known = before.tables.find((table) => table.id === id);
  if (!known || seq < known.seq) return before;
  const room = known.open ? withPeopleOf(before, bulletin) : before;
  const others = room.tables.filter((table) => table !== known);
  if (status === "erased") return { ...room, tables: others };
  if (status === "finished") {
    const kept = room.results.slice(
      room.results.length < ROOM_LIMITS.results ? 0 : RESULTS_DROPPED,
    );
    const results = [...kept, resultOf(room, bulletin, now)];
    return { ...room, tables: others, results, plan: planAfter(room, bulletin) };
  }
  const seats = bulletin.seats.map(({ person, away }) => ({
    member: memberWith(room, person?.key ?? null)?.id ?? null,
    away,
  }));
  const heard = { ...known, seats, seq, open: status === "waiting" && known.open };
  return { ...room, tables: room.tables.map((table) => (table === known ? heard : table)) };
}

/** Gives a new room the lone table that it is made from. */
export function adopt(room: Room, bulletin: Bulletin, now: number): Room {
  const { id, game, seq } = bulletin;
  return hear({ ...room, tables: [{ id, game, seq, seats: [], open: true }] }, bulletin, now);
}

/** The room's own list follows when the table tells of the change. */
export function handOver(room: Room, { table, seat, to }: RoomCommandOf<"handOver">): RoomResult {
  if (!room.tables.some(({ id }) => id === table)) return NOT_HERE;
  const heir = memberOf(room, to);
  if (to !== null && !heir) return NO_MEMBER;
  if (heir && isPlaying(room, heir.id)) return AT_TABLE;
  const person = heir ? { key: heir.key, name: heir.name, picture: heir.picture } : null;
  const order = { type: "handOver", seat, to: person, barred: false } as const;
  return { room, errands: [{ type: "order", table, order }] };
}

export function close(room: Room, table: string): RoomResult {
  const tables = room.tables.filter(({ id }) => id !== table);
  if (tables.length === room.tables.length) return NOT_HERE;
  return { room: { ...room, tables }, errands: [{ type: "erase", table }] };
}
