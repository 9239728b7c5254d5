import { PICTURES, type Picture } from "#shared/protocol/aliases.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { LIMITS, ROOM_LIMITS } from "#shared/protocol/limits.ts";
import type { Person } from "#shared/table/membership.ts";
import type { KeyHash } from "#shared/table/table.ts";
import { tidyName, toldApart } from "#shared/text/names.ts";
import {
  type Errand,
  isThere,
  type KeptMember,
  memberOf,
  memberWith,
  type Room,
  type RoomChange,
  type RoomContext,
  type RoomResult,
} from "./room.ts";

export const NO_MEMBER = fail("invalid", "member: nobody in this room has that id");

export function personOf(
  { chance }: RoomContext,
  { members }: Room,
  key: KeyHash,
  typed: { name: string; picture?: Picture | undefined },
): Person | Failure {
  const name = tidyName(typed.name);
  if (name === null) return fail("invalid", "name: this would show nothing", "name_refused");
  const own = members.find((member) => member.key === key)?.picture;
  const free = PICTURES.filter((id) => !members.some(({ picture }) => picture === id));
  return {
    key,
    name,
    picture: typed.picture ?? own ?? chance.pick(free.length > 0 ? free : PICTURES),
  };
}

/** Makes someone a member, or gives a member a new name and picture. The first is the host. */
export function withMember(room: Room, person: Person, guardian: number | null = null): RoomResult {
  const { key, picture } = person;
  const known = memberWith(room, key);
  const others = room.members.filter((member) => member !== known);
  if (others.length >= ROOM_LIMITS.members) {
    return fail("table_full", `A room takes ${ROOM_LIMITS.members} members`, "room_full");
  }
  const name = toldApart(
    person.name,
    others.map((other) => other.name),
    LIMITS.nameLength,
  );
  if (known) {
    const members = room.members.map((each) =>
      each === known ? { ...each, name, picture } : each,
    );
    return { room: { ...room, members } };
  }
  const id = room.next;
  return {
    room: {
      ...room,
      members: [...others, { id, key, name, picture, guardian, vote: null, seated: 0 }],
      knocks: room.knocks.filter((knock) => knock.key !== key),
      screens: room.screens.filter((screen) => screen.key !== key),
      owner: room.owner ?? id,
      host: room.host ?? id,
      next: id + 1,
    },
  };
}

export function bring(room: Room, guardian: KeptMember, person: Person): RoomResult {
  const brought = room.members.filter((member) => member.guardian === guardian.id);
  const known = memberWith(room, person.key);
  if (guardian.guardian !== null || (known && !brought.includes(known))) {
    return fail("forbidden", "key: only a member who came alone may bring one, with a fresh key");
  }
  if (!known && brought.length >= ROOM_LIMITS.brought) {
    return fail("table_full", `One member may bring ${ROOM_LIMITS.brought}`, "room_full");
  }
  return withMember(room, person, guardian.id);
}

export function household({ members }: Room, { id }: KeptMember): KeptMember[] {
  return members.filter((member) => member.id === id || member.guardian === id);
}

/** Takes a member out, with those on their device. Bots play on in their seats. */
export function withoutMember(room: Room, member: KeptMember): RoomChange {
  const gone = household(room, member).map(({ id }) => id);
  const members = room.members.filter(({ id }) => !gone.includes(id));
  const heir = members.find(({ guardian, expected }) => guardian === null && !expected)?.id ?? null;
  const stays = (id: number | null): number | null =>
    id === null || gone.includes(id) ? null : id;
  const errands = room.tables.flatMap(({ id, seats }) =>
    seats.flatMap(({ member: holder }, seat): Errand[] =>
      holder === stays(holder)
        ? []
        : [{ type: "order", table: id, order: { type: "handOver", seat, to: null, barred: true } }],
    ),
  );
  const owner = stays(room.owner) ?? stays(room.host) ?? heir;
  return { room: { ...room, members, owner, host: stays(room.host) ?? owner }, errands };
}

/** The host may pass the role on. The owner may take it back, and anyone may while the host is away. */
export function makeHost(
  context: RoomContext,
  room: Room,
  asker: KeptMember,
  id: number,
): RoomResult {
  const [heir, host] = [memberOf(room, id), memberOf(room, room.host)];
  if (!heir || heir.guardian !== null || heir.expected) return NO_MEMBER;
  const isVacant = !host || !isThere(context, room, host);
  if (asker !== host && !(heir === asker && (asker.id === room.owner || isVacant))) {
    return fail("forbidden", "The host is here, and only the host may pass the role on");
  }
  return { room: { ...room, host: id } };
}
