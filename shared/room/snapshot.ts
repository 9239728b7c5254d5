import type { Failure } from "#shared/protocol/errors.ts";
import type { Inside, RoomEvent, RoomSnapshot } from "#shared/protocol/room.ts";
import { standingOf } from "./door.ts";
import { memberWith, type Room, type Visitor } from "./room.ts";

const insides = new WeakMap<Room, Inside>();

/** Built field by field, so that no key and nothing typed at the door can slip out. */
function insideOf(room: Room): Inside {
  const { code, locked, owner, host, call, results } = room;
  const inside = insides.get(room) ?? {
    id: room.door + room.pass,
    code,
    locked,
    owner,
    host,
    call,
    members: room.members.map(({ id, name, picture, guardian, vote }) => ({
      id,
      name,
      picture,
      guardian,
      vote,
    })),
    knocks: room.knocks.map(({ id, alias, screen }) => ({ id, alias, screen })),
    tables: room.tables.map(({ id, game, title, seats }) => ({
      id,
      game,
      seats,
      ...(title && { title }),
    })),
    results,
  };
  insides.set(room, inside);
  return inside;
}

function expectedIn({ members }: Room): string[] {
  return members.flatMap(({ expected, name }) => (expected ? name : []));
}

export function roomSnapshot(room: Room, visitor: Visitor): RoomSnapshot | Failure {
  const standing = standingOf(room, visitor);
  if (typeof standing !== "string") return standing;
  const isInside = standing === "member" || standing === "screen";
  return {
    seq: isInside ? room.seq : 0,
    standing,
    you: memberWith(room, visitor.key)?.id ?? null,
    alias: room.knocks.find(({ key }) => key === visitor.key)?.alias ?? null,
    expected: standing === "knocking" ? [] : expectedIn(room),
    inside: isInside ? insideOf(room) : null,
  };
}

/** Only members read the chat. A screen may stand where anyone can see it. */
export function heardIn({ standing }: RoomSnapshot, events: RoomEvent[]): RoomEvent[] {
  return standing === "member" ? events : [];
}
