import * as v from "valibot";
import { LEVELS } from "#shared/engine/game.ts";
import { text, wholeNumber } from "#shared/engine/schemas.ts";
import { PICTURES } from "./aliases.ts";
import {
  chatText,
  clockSchema,
  counter,
  gameOptions,
  keySchema,
  name,
  nonce,
  notifySchema,
  seatSchema,
  tableIdSchema,
} from "./commands.ts";
import { LIMITS, ROOM_LIMITS } from "./limits.ts";

const person = { name, picture: v.optional(v.picklist(PICTURES)) };
const game = text(1, 64);
const member = counter;

export const newRoomSchema = v.object({
  /** A private table of this key's, whose people become the first members. */
  table: v.optional(tableIdSchema),
  nonce,
});

export const knockSchema = v.object({
  code: text(1, 64),
  ...person,
  /** Asks to be let in as a screen, and not as a member. */
  screen: v.optional(v.boolean()),
});

export const roomCommandSchema = v.variant("type", [
  v.object({ type: v.literal("join"), ...person, nonce }),
  v.object({ type: v.literal("bring"), key: keySchema, ...person, nonce }),
  v.object({ type: v.literal("leave"), nonce }),
  v.object({ type: v.literal("screen"), sound: v.optional(v.boolean()), nonce }),
  v.object({ type: v.literal("admit"), knock: member, accept: v.boolean(), nonce }),
  v.object({ type: v.literal("renewCode"), nonce }),
  v.object({ type: v.literal("chat"), text: chatText, nonce }),
  v.object({ type: v.literal("vote"), game: v.nullable(game), nonce }),
  v.object({
    type: v.literal("play"),
    game,
    options: v.optional(gameOptions),
    seats: v.optional(wholeNumber(1, LIMITS.seats)),
    clock: v.optional(v.nullable(clockSchema)),
    level: v.optional(v.picklist(LEVELS)),
    players: v.optional(v.pipe(v.array(member), v.maxLength(ROOM_LIMITS.members))),
    /** Opens as many tables as it takes to seat all the players. */
    split: v.optional(v.boolean()),
    nonce,
  }),
  v.object({
    type: v.literal("lay"),
    game,
    options: v.optional(gameOptions),
    /** One for each seat, in order. */
    players: v.pipe(v.array(member), v.minLength(1), v.maxLength(LIMITS.seats)),
    from: v.optional(v.unknown()),
    title: v.optional(name),
    nonce,
  }),
  v.object({
    type: v.literal("expect"),
    names: v.pipe(v.array(name), v.maxLength(ROOM_LIMITS.members)),
    nonce,
  }),
  v.object({
    type: v.literal("handOver"),
    table: tableIdSchema,
    seat: seatSchema,
    to: v.nullable(member),
    nonce,
  }),
  v.object({ type: v.literal("close"), table: tableIdSchema, nonce }),
  v.object({ type: v.literal("pin"), url: v.nullable(text(1, ROOM_LIMITS.linkLength)), nonce }),
  v.object({ type: v.literal("remove"), member, nonce }),
  v.object({ type: v.literal("makeHost"), member, nonce }),
  v.object({ type: v.literal("lock"), locked: v.boolean(), nonce }),
  v.object({ type: v.literal("relink"), nonce }),
  v.object({ type: v.literal("erase"), nonce }),
  notifySchema,
]);

const memberSchema = v.object({
  id: member,
  name: v.string(),
  picture: v.string(),
  /** The member whose device this one shares. */
  guardian: v.nullable(member),
  vote: v.nullable(v.string()),
});

const roomTableSchema = v.object({
  id: v.string(),
  game: v.string(),
  /** What the host has called it, if anything. */
  title: v.optional(v.string()),
  /** By seat. `member` is null for a bot or an empty seat, and `away` is true while a bot stands in. */
  seats: v.array(v.object({ member: v.nullable(member), away: v.boolean() })),
});

const resultSchema = v.object({
  table: v.string(),
  game: v.string(),
  /** When it ended, in milliseconds since 1970. */
  at: v.number(),
  players: v.array(v.object({ member, name: v.string(), won: v.boolean() })),
  /** Whether a bot's seat was among the winners. */
  botWon: v.boolean(),
});

const codeSchema = v.object({ text: v.string(), until: v.number() });

const insideSchema = v.object({
  /** With the pass of today's link. */
  id: v.string(),
  code: codeSchema,
  locked: v.boolean(),
  /** The first member, who can always take the host's role back. */
  owner: v.nullable(member),
  host: v.nullable(member),
  call: v.nullable(v.string()),
  members: v.array(memberSchema),
  /** Those who have come by code, under a name drawn for them. */
  knocks: v.array(v.object({ id: member, alias: v.string(), screen: v.boolean() })),
  /** Those that are not over, oldest first. */
  tables: v.array(roomTableSchema),
  results: v.array(resultSchema),
});

export const roomSnapshotSchema = v.object({
  /** 0 for whoever is not inside. */
  seq: counter,
  standing: v.picklist(["member", "screen", "invited", "knocking"]),
  you: v.nullable(member),
  /** What those inside call this key, while it knocks. */
  alias: v.nullable(v.string()),
  /** The names of the guests who have yet to come. Whoever has the link may take one. */
  expected: v.array(v.string()),
  inside: v.nullable(insideSchema),
});

export type NewRoom = v.InferOutput<typeof newRoomSchema>;
export type Knock = v.InferOutput<typeof knockSchema>;
export type RoomCommand = v.InferOutput<typeof roomCommandSchema>;
export type RoomCommandOf<Type extends RoomCommand["type"]> = Extract<RoomCommand, { type: Type }>;
export type RoomSnapshot = v.InferOutput<typeof roomSnapshotSchema>;
export type Inside = v.InferOutput<typeof insideSchema>;
export type Member = v.InferOutput<typeof memberSchema>;
export type RoomTable = v.InferOutput<typeof roomTableSchema>;
export type Result = v.InferOutput<typeof resultSchema>;

export interface RoomEvent {
  type: "chat";
  member: number;
  name: string;
  text: string;
}

export interface RoomPresence {
  /** The members and the knocks that have a socket open. */
  members: number[];
  screens: number;
  /** Whether one of those screens can play sound. */
  sound: boolean;
}
