// The ways into a room, and who is kept out.
import type { Chance } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { type Alias, PICTURES, TRAIT_IDS } from "#shared/protocol/aliases.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { LIMITS, ROOM_LIMITS } from "#shared/protocol/limits.ts";
import { CODE_ALPHABET, CODE_LENGTH, PASS_DIGITS } from "#shared/protocol/links.ts";
import type { Knock, RoomCommandOf, RoomSnapshot } from "#shared/protocol/room.ts";
import { markOf } from "#shared/table/access.ts";
import type { KeyHash } from "#shared/table/table.ts";
import { arrive } from "./guests.ts";
import { personOf } from "./members.ts";
import {
  memberWith,
  type Room,
  type RoomChange,
  type RoomContext,
  type RoomResult,
  randomDigits,
  type Visitor,
} from "./room.ts";

const CODE_MS = 3600_000;

export const NO_CODE = fail("not_found", "No room has this code, or it has lapsed", "no_code");
const REMOVED = fail("forbidden", "This key was removed from the room, or not let in", "removed");
const LOCKED = fail("forbidden", "The host has locked this room", "locked");
const UNINVITED = fail("forbidden", "This is not the room's link, or no longer", "uninvited");

function drawCode(chance: Chance, now: number): Room["code"] {
  const text = range(CODE_LENGTH).map(() => chance.pick([...CODE_ALPHABET]));
  return { text: text.join(""), until: now + CODE_MS };
}

export function createRoom(
  { chance, now }: RoomContext,
  door: string,
  founder: KeyHash,
): RoomChange {
  const code = drawCode(chance, now);
  const room: Room = {
    door,
    pass: randomDigits(chance, PASS_DIGITS),
    seq: 0,
    touched: now,
    code,
    locked: false,
    founder,
    screens: [{ key: founder, sound: false }],
    owner: null,
    host: null,
    members: [],
    knocks: [],
    next: 0,
    removed: [],
    call: null,
    chat: [],
    tables: [],
    results: [],
    plan: null,
    nonces: {},
  };
  return { room, errands: [{ type: "claimCode", code }] };
}

export function wasRemoved({ removed }: Room, key: KeyHash | null): boolean {
  return key !== null && removed.includes(markOf(key));
}

export function withBarred(room: Room, keys: KeyHash[]): Room {
  return { ...room, removed: [...room.removed, ...keys.map(markOf)].slice(-LIMITS.removedKeys) };
}

/** What a visitor is to the room, or why they may not even wait at its door. */
export function standingOf(room: Room, { key, pass }: Visitor): RoomSnapshot["standing"] | Failure {
  if (memberWith(room, key)) return "member";
  if (room.screens.some((screen) => screen.key === key)) return "screen";
  if (wasRemoved(room, key)) return REMOVED;
  if (room.locked) return LOCKED;
  if (pass === room.pass) return "invited";
  return room.knocks.some((knock) => knock.key === key) ? "knocking" : UNINVITED;
}

export function renewCode({ chance, now }: RoomContext, room: Room): RoomChange {
  const code = drawCode(chance, now);
  return { room: { ...room, code }, errands: [{ type: "claimCode", code }] };
}

/** Whoever had the old link, or the code, may have left a screen or a knock behind. */
export function relink(context: RoomContext, room: Room): RoomChange {
  const screens = room.screens.filter(({ key }) => key === room.founder);
  const pass = randomDigits(context.chance, PASS_DIGITS);
  return renewCode(context, { ...room, pass, screens, knocks: [] });
}

export function addScreen(room: Room, key: KeyHash, sound: boolean): RoomChange {
  const screens = room.screens.some((screen) => screen.key === key)
    ? room.screens.map((screen) => (screen.key === key ? { key, sound } : screen))
    : [...room.screens, { key, sound }];
  const oldest = screens.find((screen) => screen.key !== room.founder);
  const isOver = screens.length > ROOM_LIMITS.screens;
  return { room: { ...room, screens: screens.filter((screen) => !isOver || screen !== oldest) } };
}

/** A locked room answers as a wrong code does, so a guess learns nothing of it. */
export function knock(context: RoomContext, room: Room, key: KeyHash, asked: Knock): RoomResult {
  const isRight = asked.code === room.code.text && context.now < room.code.until;
  if (!isRight) return NO_CODE;
  if ([...room.members, ...room.knocks, ...room.screens].some((known) => known.key === key))
    return { room };
  if (room.locked || wasRemoved(room, key)) return NO_CODE;
  const person = personOf(context, room, key, asked);
  if ("error" in person) return person;
  const aliases = TRAIT_IDS.flatMap((trait) => PICTURES.map((id): Alias => `${trait}-${id}`));
  const free = aliases.filter((alias) => !room.knocks.some((other) => other.alias === alias));
  const knocks = [
    ...room.knocks,
    { ...person, id: room.next, screen: asked.screen ?? false, alias: context.chance.pick(free) },
  ];
  return { room: { ...room, knocks: knocks.slice(-ROOM_LIMITS.knocks), next: room.next + 1 } };
}

export function admit(room: Room, command: RoomCommandOf<"admit">): RoomResult {
  const waiting = room.knocks.find(({ id }) => id === command.knock);
  // Another member may have answered first.
  if (!waiting) return { room };
  const knocks = room.knocks.filter((other) => other !== waiting);
  if (command.accept && waiting.screen) return addScreen({ ...room, knocks }, waiting.key, false);
  if (command.accept) return arrive(room, waiting);
  return { room: withBarred({ ...room, knocks }, [waiting.key]) };
}
