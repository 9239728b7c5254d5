import type { Chance } from "#shared/engine/chance.ts";
import type { Games, Level } from "#shared/engine/game.ts";
import type { Alias, Picture } from "#shared/protocol/aliases.ts";
import type { Clock } from "#shared/protocol/commands.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import type { Inside, Member, Result, RoomEvent, RoomTable } from "#shared/protocol/room.ts";
import type { Order, Person } from "#shared/table/membership.ts";
import type { Nonces } from "#shared/table/nonces.ts";
import type { KeyHash, Table } from "#shared/table/table.ts";

/** The version of `Room`. docs/storage.md says how to raise it. */
export const ROOM_FORMAT = 1;

export interface KeptMember extends Member {
  key: KeyHash;
  picture: Picture;
  /** The room's `seq` when they last got a seat. Those who have waited longest are seated first. */
  seated: number;
  /** True of a guest who has yet to come. */
  expected?: boolean;
}

/** Someone who has come by code. What they typed is shown to nobody until they are let in. */
export interface KeptKnock extends Person {
  id: number;
  alias: Alias;
  screen: boolean;
}

export interface KeptTable extends RoomTable {
  /** The table's own, at its last bulletin. */
  seq: number;
  /** True of a lone table that became this room, until it starts: whoever sits there is a member. */
  open: boolean;
}

/** How a game is set up. */
export interface Plan {
  game: string;
  options: object;
  /** Null for as many as there are players. */
  seats: number | null;
  clock: Clock | null;
  level: Level;
  split: boolean;
}

export interface Room {
  door: string;
  pass: string;
  seq: number;
  touched: number;
  code: Inside["code"];
  locked: boolean;
  /** The key that made the room. Until it joins, it is a screen that no new link sends away. */
  founder: KeyHash;
  screens: { key: KeyHash; sound: boolean }[];
  owner: number | null;
  host: number | null;
  members: KeptMember[];
  knocks: KeptKnock[];
  /** The next id for a member or a knock. */
  next: number;
  /** The start of the hash of each key that was removed or turned away. */
  removed: string[];
  call: string | null;
  chat: RoomEvent[];
  tables: KeptTable[];
  results: Result[];
  /** The last game started, or its sequel, which a vote for the same game starts. */
  plan: Plan | null;
  nonces: Nonces;
}

/** What must be done outside the room before a change stands. */
export type Errand =
  | { type: "claimCode"; code: Inside["code"] }
  | { type: "start"; table: Table }
  | { type: "order"; table: string; order: Order }
  | { type: "erase"; table: string };

export interface RoomChange {
  room: Room;
  errands?: Errand[];
  events?: RoomEvent[];
}

export type RoomResult = RoomChange | Failure;

/** All that a command needs beside the room. */
export interface RoomContext {
  games: Games;
  now: number;
  /** Fresh and secret for each command. */
  chance: Chance;
  tableId(random: string): string;
  /** Whether this key has a socket that still answers. */
  isPresent(key: KeyHash): boolean;
}

/** Who asks, and the pass in the link that they came by. */
export interface Visitor {
  key: KeyHash | null;
  pass: string;
}

export function randomDigits(chance: Chance, count: number): string {
  return Array.from({ length: count }, () => chance.below(16).toString(16)).join("");
}

export function memberWith({ members }: Room, key: KeyHash | null): KeptMember | undefined {
  return members.find((member) => member.key === key);
}

export function memberOf({ members }: Room, id: number | null): KeptMember | undefined {
  return members.find((member) => member.id === id);
}

/** A child on a parent's phone is there when the parent is. */
export function isThere(context: RoomContext, room: Room, member: KeptMember): boolean {
  return context.isPresent((memberOf(room, member.guardian) ?? member).key);
}

export function isPlaying({ tables }: Pick<Inside, "tables">, id: number): boolean {
  return tables.some(({ seats }) => seats.some(({ member, away }) => member === id && !away));
}
