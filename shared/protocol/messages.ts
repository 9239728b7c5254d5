import * as v from "valibot";
import type { Seat, Tagged } from "#shared/engine/game.ts";
import type { Patch } from "#shared/engine/patch.ts";
import { text } from "#shared/engine/schemas.ts";
import { type Command, counter, keySchema } from "./commands.ts";
import type { ProtocolError } from "./errors.ts";
import type { Snapshot } from "./snapshot.ts";

export const helloSchema = v.object({
  type: v.literal("hello"),
  key: v.nullish(keySchema),
  since: v.nullish(counter),
  /** At most this many updates are looked back over, whatever `since` says. */
  limit: v.optional(counter),
  moves: v.optional(v.boolean()),
  /** False from a page that nobody is looking at. */
  looking: v.optional(v.boolean()),
});

export const lookingSchema = v.object({ type: v.literal("looking"), looking: v.boolean() });

/** The command is read apart, so that a bad one is refused under its `id`. */
export const envelopeSchema = v.object({
  type: v.literal("command"),
  id: v.number(),
  command: v.optional(v.unknown()),
});

export const signalSchema = v.object({
  type: v.literal("signal"),
  kind: v.pipe(text(1, 32), v.notValue("presence", "Only the table tells of presence")),
  data: v.optional(v.unknown()),
});

export type Hello = v.InferOutput<typeof helloSchema>;

export type ClientMessage<Asked = Command> =
  | Hello
  | { type: "rollCall" }
  | v.InferOutput<typeof lookingSchema>
  | { type: "command"; id: number; command: Asked }
  | v.InferOutput<typeof signalSchema>;

/** What has happened since a seat's own last move. */
export interface Missed {
  /** How many of the events, counted from the last. */
  events: number;
  /** How long ago that move was. Before the first, how long the table has been still. */
  ms: number;
}

export interface Presence {
  /** The seats that have a socket open. */
  seats: Seat[];
  spectators: number;
  /** In answer to a roll call: those of `seats` that have stopped pinging, as a dead phone does. */
  quiet?: Seat[];
}

export interface Signal {
  type: "signal";
  kind: string;
  /** Who sent it, or null for the table's own `presence`. */
  seat: Seat | null;
  data?: unknown;
}

/** A table's, unless a room's snapshot and event are given. */
export type ServerMessage<Shown = Snapshot, Event = Tagged> =
  | { type: "snapshot"; snapshot: Shown; events: Event[]; now: number; missed?: Missed }
  | { type: "update"; seq: number; patch: Patch; events: Event[] }
  | { type: "done"; id: number; seq: number }
  | { type: "refused"; id: number; error: ProtocolError }
  | { type: "error"; error: ProtocolError }
  | Signal;
