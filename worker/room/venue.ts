// What a room tells its sockets.
import { equal } from "#shared/engine/json.ts";
import { diff } from "#shared/engine/patch.ts";
import type { ServerMessage } from "#shared/protocol/messages.ts";
import type { RoomEvent, RoomPresence, RoomSnapshot } from "#shared/protocol/room.ts";
import { standingOf } from "#shared/room/door.ts";
import type { Room, Visitor } from "#shared/room/room.ts";
import { heardIn, roomSnapshot } from "#shared/room/snapshot.ts";
import type { KeyHash } from "#shared/table/table.ts";
import type { Audience, Door, Listener } from "../live/audience.ts";

type Message = ServerMessage<RoomSnapshot, RoomEvent>;

export const visitorOf = ({ key, pass = "" }: Listener): Visitor => ({ key, pass });

function isInside({ members, screens }: Room, key: KeyHash | null): boolean {
  return [...members, ...screens].some((known) => known.key === key);
}

export function doorOf(room: Room): Door {
  return {
    belongs: (key) => isInside(room, key),
    bar(listener) {
      const standing = standingOf(room, visitorOf(listener));
      return typeof standing === "string" ? null : standing;
    },
  };
}

export function greeting(room: Room, snapshot: RoomSnapshot, now: number): Message {
  return { type: "snapshot", snapshot, events: heardIn(snapshot, room.chat), now };
}

/** Whoever is outside hears nothing until their own standing changes, and then gets a whole snapshot. */
export function announce(audience: Audience, from: Room, to: Room, events: RoomEvent[]): void {
  audience.review(doorOf(to));
  audience.tell((listener) => {
    const [before, after] = [
      roomSnapshot(from, visitorOf(listener)),
      roomSnapshot(to, visitorOf(listener)),
    ];
    if ("error" in after) return null;
    const stays = "inside" in before && before.inside && before.standing === after.standing;
    if (!stays)
      return equal(before, after) ? null : JSON.stringify(greeting(to, after, to.touched));
    const patch = diff({ ...before, seq: to.seq }, after);
    const update: Message = { type: "update", seq: to.seq, patch, events: heardIn(after, events) };
    return JSON.stringify(update);
  });
}

export function tellPresence(
  audience: Audience,
  room: Room,
  leaving: WebSocket | null = null,
): void {
  const keys = new Set(audience.keys(leaving));
  const here = [...room.members, ...room.knocks]
    .filter(({ key }) => keys.has(key))
    .map(({ id }) => id);
  const brought = room.members.filter(
    ({ guardian }) => guardian !== null && here.includes(guardian),
  );
  const screens = room.screens.filter(({ key }) => keys.has(key));
  const data: RoomPresence = {
    members: [...new Set([...here, ...brought.map(({ id }) => id)])],
    screens: screens.length,
    sound: screens.some(({ sound }) => sound),
  };
  const text = JSON.stringify({
    type: "signal",
    kind: "presence",
    seat: null,
    data,
  } satisfies Message);
  audience.tell(({ key }) => (isInside(room, key) ? text : null));
}
