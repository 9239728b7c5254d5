// Guests: people whom the host has named and may seat before they come, and who then take their place.
import { at } from "#shared/engine/list.ts";
import { fail } from "#shared/protocol/errors.ts";
import type { Person } from "#shared/table/membership.ts";
import { likeness } from "#shared/text/names.ts";
import { household, personOf, withMember } from "./members.ts";
import {
  type Errand,
  type KeptMember,
  memberWith,
  type Room,
  type RoomChange,
  type RoomContext,
  type RoomResult,
  randomDigits,
} from "./room.ts";

function namesake({ members }: Room, name: string): KeptMember | undefined {
  return members.find((member) => likeness(member.name) === likeness(name));
}

function hasSeat({ tables }: Room, { id }: KeptMember): boolean {
  return tables.some(({ seats }) => seats.some(({ member }) => member === id));
}

/** Whether a member may give up their place, or their key, with nobody else the worse for it. */
function standsAlone(room: Room, member: KeptMember): boolean {
  return ![room.host, room.owner].includes(member.id) && household(room, member).length === 1;
}

/** Passes a member, with their seats, to another key. */
function rekeyed(
  room: Room,
  member: KeptMember,
  heir: KeptMember,
): Required<Pick<RoomChange, "room" | "errands">> {
  const to = { key: heir.key, name: heir.name, picture: heir.picture };
  const errands = room.tables.flatMap(({ id, seats }) =>
    seats.flatMap((place, seat): Errand[] =>
      place.member === member.id
        ? [{ type: "order", table: id, order: { type: "handOver", seat, to, barred: false } }]
        : [],
    ),
  );
  const members = room.members.map((each) => (each === member ? heir : each));
  return { room: { ...room, members }, errands };
}

/** Makes a guest of each name, and of any member who has it. Earlier guests who have no seat are forgotten. */
export function expectGuests(context: RoomContext, before: Room, names: string[]): RoomResult {
  const named = names.map((name) => namesake(before, name));
  const stays = (member: KeptMember): boolean =>
    !member.expected || named.includes(member) || hasSeat(before, member);
  let room = { ...before, members: before.members.filter(stays) };
  const errands: Errand[] = [];
  for (const name of names) {
    // No key has this hash, so nobody can act as a guest.
    const person = personOf(context, room, randomDigits(context.chance, 64), { name });
    if ("error" in person) return person;
    const known = namesake(room, person.name);
    if (known?.expected) continue;
    if (known && !standsAlone(room, known)) {
      const why = `names: ${known.name} is the host, the owner or someone who has brought others`;
      return fail("invalid", why, "name_refused");
    }
    const joined = known ? { room } : withMember(room, person);
    if ("error" in joined) return joined;
    const member = known ?? at(joined.room.members, joined.room.members.length - 1);
    const guest = { ...member, key: person.key, guardian: null, vote: null, expected: true };
    const change = rekeyed(joined.room, member, guest);
    room = change.room;
    errands.push(...change.errands);
  }
  return { room, errands };
}

/** Someone comes in, or changes their name. Under a guest's name, they take that guest's place. */
export function arrive(room: Room, person: Person): RoomResult {
  const [guest, known] = [namesake(room, person.name), memberWith(room, person.key)];
  const isFree = !known || (known !== guest && standsAlone(room, known) && !hasSeat(room, known));
  if (!guest?.expected || !isFree) return withMember(room, person);
  const entered = {
    ...room,
    members: room.members.filter((member) => member !== known),
    knocks: room.knocks.filter(({ key }) => key !== person.key),
    screens: room.screens.filter(({ key }) => key !== person.key),
  };
  const { key, picture } = person;
  return rekeyed(entered, guest, { ...guest, key, picture, expected: false });
}
