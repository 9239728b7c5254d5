import { digest } from "#shared/engine/chance.ts";
import { equal } from "#shared/engine/json.ts";
import { fail } from "#shared/protocol/errors.ts";
import { ROOM_LIMITS } from "#shared/protocol/limits.ts";
import type { RoomCommand, RoomCommandOf, RoomEvent } from "#shared/protocol/room.ts";
import { tagOf, withNonce } from "#shared/table/nonces.ts";
import type { KeyHash } from "#shared/table/table.ts";
import { addScreen, admit, relink, renewCode, standingOf, wasRemoved, withBarred } from "./door.ts";
import { arrive, expectGuests } from "./guests.ts";
import { bring, household, makeHost, NO_MEMBER, personOf, withoutMember } from "./members.ts";
import { lay, play, vote } from "./playing.ts";
import {
  type KeptMember,
  memberOf,
  memberWith,
  type Room,
  type RoomContext,
  type RoomResult,
  type Visitor,
} from "./room.ts";
import { close, handOver } from "./tables.ts";

/** No user name, and a host in plain letters, so that the name shown is the place that it leads to. */
const CALL_LINK = /^https:\/\/[a-z\d-]+(\.[a-z\d-]+)+(:\d{1,4})?([/?#][!-~]*)?$/i;

const NOT_OWNER = fail(
  "forbidden",
  "Only the room's owner may erase it, and nobody may remove them",
);

type HostCommand = RoomCommandOf<
  "play" | "lay" | "expect" | "handOver" | "close" | "pin" | "lock" | "relink" | "erase"
>;

function hostCommand(
  context: RoomContext,
  room: Room,
  host: KeptMember,
  command: HostCommand,
): RoomResult {
  switch (command.type) {
    case "play":
      return play(context, room, host, command);
    case "lay":
      return lay(context, room, host, command);
    case "expect":
      return expectGuests(context, room, command.names);
    case "handOver":
      return handOver(room, command);
    case "close":
      return close(room, command.table);
    case "pin": {
      const call = command.url?.trim() ?? null;
      if (call === null || CALL_LINK.test(call)) return { room: { ...room, call } };
      return fail("invalid", "url: this is no plain https link", "not_https");
    }
    case "lock":
      return {
        room: { ...room, locked: command.locked, knocks: command.locked ? [] : room.knocks },
      };
    case "relink":
      return relink(context, room);
    case "erase":
      // Whoever keeps the room does the erasing.
      return host.id === room.owner ? { room } : NOT_OWNER;
  }
}

function remove(room: Room, asker: KeptMember, id: number): RoomResult {
  const member = memberOf(room, id);
  if (!member) return NO_MEMBER;
  if (member === asker || member.guardian === asker.id) return withoutMember(room, member);
  if (asker.id !== room.host) return fail("forbidden", "Only the host may send remove");
  if (id === room.owner) return NOT_OWNER;
  const keys = household(room, member).map(({ key }) => key);
  return withoutMember(withBarred(room, keys), member);
}

function memberCommand(
  context: RoomContext,
  room: Room,
  member: KeptMember,
  command: Exclude<RoomCommand, { type: "join" }>,
): RoomResult {
  switch (command.type) {
    // Whoever keeps the room keeps the subscription.
    case "notify":
    case "screen":
      return { room };
    case "bring": {
      const person = personOf(context, room, digest(command.key), command);
      if ("error" in person) return person;
      return wasRemoved(room, person.key)
        ? fail("forbidden", "key: it was removed", "removed")
        : bring(room, member, person);
    }
    case "leave":
      return withoutMember(room, member);
    case "remove":
      return remove(room, member, command.member);
    case "makeHost":
      return makeHost(context, room, member, command.member);
    case "admit":
      return admit(room, command);
    case "renewCode":
      return renewCode(context, room);
    case "vote":
      return vote(context, room, member, command.game);
    case "chat": {
      const line: RoomEvent = {
        type: "chat",
        member: member.id,
        name: member.name,
        text: command.text,
      };
      const chat = [...room.chat, line].slice(-ROOM_LIMITS.chatLines);
      return { room: { ...room, chat }, events: [line] };
    }
    default:
      if (member.id === room.host) return hostCommand(context, room, member, command);
      return fail("forbidden", `Only the host may send ${command.type}`);
  }
}

function dispatch(
  context: RoomContext,
  room: Room,
  visitor: Visitor & { key: KeyHash },
  command: RoomCommand,
): RoomResult {
  const { key } = visitor;
  const standing = standingOf(room, visitor);
  if (typeof standing !== "string") return standing;
  if (standing === "knocking") return fail("forbidden", "A member must let this key in first");
  const member = memberWith(room, key);
  if (command.type === "join") {
    if (room.locked && !member) return fail("forbidden", "The host has locked this room", "locked");
    const person = personOf(context, room, key, command);
    return "error" in person ? person : arrive(room, person);
  }
  if (member) return memberCommand(context, room, member, command);
  if (command.type === "screen") return addScreen(room, key, command.sound ?? false);
  if (standing === "screen" && command.type === "renewCode") return renewCode(context, room);
  // In an empty room there is nobody else to open the door.
  if (standing === "screen" && command.type === "admit" && room.members.length === 0) {
    return admit(room, command);
  }
  return fail("forbidden", `Only a member may send ${command.type}`);
}

/**
 * The room as a pure state machine: what one checked command does to it. A number is the `seq` to
 * answer with when the command has had its effect already.
 */
export function decide(
  context: RoomContext,
  room: Room,
  visitor: Visitor & { key: KeyHash },
  command: RoomCommand,
): RoomResult | number {
  const tag = tagOf(visitor.key, command.nonce);
  const earlier = tag === null ? undefined : room.nonces[tag];
  if (earlier !== undefined) return earlier;
  const result = dispatch(context, room, visitor, command);
  if ("error" in result || (!result.events && equal(result.room, room))) return result;
  return { ...result, room: { ...result.room, nonces: withNonce(room.nonces, tag, room.seq + 1) } };
}
