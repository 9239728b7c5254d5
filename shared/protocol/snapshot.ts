import * as v from "valibot";
import { LEVELS, type Seat } from "#shared/engine/game.ts";
import { clockSchema, counter, languageSchema, seatSchema } from "./commands.ts";
import type { Phrase } from "./phrases.ts";

export const outcomeSchema = v.object({ winners: v.array(seatSchema), reason: v.string() });

const occupantSchema = v.object({
  kind: v.picklist(["empty", "human", "bot"]),
  /** At a listed table, everyone else's is their alias, in French at a French table and else in English. */
  name: v.nullable(v.string()),
  /** At a listed table, the id of the name that was drawn for this person. */
  alias: v.nullable(v.string()),
  picture: v.nullable(v.string()),
  n: counter,
  level: v.nullable(v.picklist(LEVELS)),
  /** Why a bot is playing this person's seat. */
  standIn: v.nullable(v.picklist(["timeout", "left", "resigned"])),
  /** When a bot will play this seat's decision, in milliseconds since 1970. */
  deadline: v.nullable(v.number()),
});

export const snapshotSchema = v.object({
  seq: counter,
  game: v.string(),
  rules: counter,
  status: v.picklist(["waiting", "playing", "finished"]),
  commitment: v.string(),
  seats: v.array(occupantSchema),
  you: v.nullable(seatSchema),
  actors: v.array(seatSchema),
  view: v.unknown(),
  moves: v.array(v.unknown()),
  outcome: v.nullable(outcomeSchema),

  options: v.unknown(),
  language: v.nullable(languageSchema),
  /** Whether this key is the host's. */
  host: v.boolean(),
  hostSeat: v.nullable(seatSchema),
  /** From when any seated person may send the host's commands, and so become the host. */
  takeOverAt: v.nullable(v.number()),
  /** The seat that this key left, and gets back by sitting again. */
  keptSeat: v.nullable(seatSchema),
  listed: v.boolean(),
  /** Whether only those who already have a place may sit, watch or read. */
  locked: v.boolean(),
  clock: v.nullable(clockSchema),
  paused: v.boolean(),
  /** Whether the rules forbid chat and pointing now. */
  silent: v.boolean(),
  /** Whether this key may ask for an undo now. */
  undoable: v.boolean(),
  undoRequest: v.nullable(v.object({ seat: seatSchema, waiting: v.array(seatSchema) })),
  /** The table where the same people play again. Only they are told. */
  rematch: v.nullable(v.string()),
  /** The room that the table is part of. Only those who have a place are told. */
  room: v.nullable(v.string()),
});

export type Snapshot = v.InferOutput<typeof snapshotSchema>;
export type Occupant = v.InferOutput<typeof occupantSchema>;

export const listedTableSchema = v.object({
  id: v.string(),
  game: v.string(),
  language: v.nullable(languageSchema),
  seats: counter,
  free: counter,
  /** Aliases, worded as a seat's `name` is. */
  names: v.array(v.string()),
  people: v.array(v.object({ alias: v.string(), picture: v.string() })),
  clock: v.nullable(clockSchema),
});

export type ListedTable = v.InferOutput<typeof listedTableSchema>;

export type Notice =
  | "undone"
  | "undoDeclined"
  | "resigned"
  | "timedOut"
  | "left"
  | "returned"
  | "undoWithdrawn"
  | "configured"
  | "handedOver";

/** Who says a line of chat. `seat` is null for an unseated host. */
interface Speaker {
  seat: Seat | null;
  name: string | null;
  alias?: string;
}

/** The table's own events, which travel among the game's. */
export type TableEvent =
  | ({ type: "chat"; text: string } & Speaker)
  | ({ type: "chat"; phrase: Phrase } & Speaker)
  | { type: "notice"; notice: Notice; seat: Seat | null };
