import * as v from "valibot";
import { LEVELS } from "#shared/engine/game.ts";
import { counter, seatSchema } from "./commands.ts";
import { LIMITS } from "./limits.ts";
import { outcomeSchema } from "./snapshot.ts";

export const RECORD_FORMAT = 1;

const patchSchema = v.array(
  v.variant("op", [
    v.object({ op: v.picklist(["add", "replace"]), path: v.string(), value: v.unknown() }),
    v.object({ op: v.literal("remove"), path: v.string() }),
  ]),
);

/** A game's event, with an `audience` if not everyone heard it. */
const eventSchema = v.looseObject({
  type: v.string(),
  audience: v.optional(
    v.object({ only: v.optional(v.array(seatSchema)), except: v.optional(v.array(seatSchema)) }),
  ),
});

/** What the table does to a game outside its moves. */
export const rulingSchema = v.variant("type", [
  v.object({ type: v.literal("correct"), correction: v.unknown() }),
  v.object({ type: v.literal("undo"), steps: counter }),
  v.object({ type: v.literal("resign") }),
  v.object({ type: v.literal("tooLong") }),
  v.object({ type: v.literal("migrate"), rules: counter }),
]);

const recordedMoveSchema = v.object({
  seat: v.nullable(seatSchema),
  /** A move of the game or, when `by` is `table`, a ruling. */
  move: v.unknown(),
  by: v.picklist(["human", "bot", "clock", "table"]),
  patch: patchSchema,
  events: v.array(eventSchema),
});

export const recordSchema = v.object({
  format: v.literal(RECORD_FORMAT),
  game: v.string(),
  rules: counter,
  options: v.unknown(),
  seats: v.pipe(
    v.array(
      v.object({
        kind: v.picklist(["empty", "human", "bot"]),
        name: v.nullable(v.string()),
        alias: v.nullish(v.string()),
        picture: v.nullish(v.string()),
        level: v.nullable(v.picklist(LEVELS)),
      }),
    ),
    v.maxLength(LIMITS.seats),
  ),
  seed: v.string(),
  salts: v.array(v.string()),
  commitment: v.string(),
  from: v.unknown(),
  /** The state after set-up, which the first patch applies to. Its `options` is null. */
  initial: v.unknown(),
  opening: v.array(eventSchema),
  moves: v.array(recordedMoveSchema),
  outcome: outcomeSchema,
});

export type GameRecord = v.InferOutput<typeof recordSchema>;
export type RecordedMove = v.InferOutput<typeof recordedMoveSchema>;
export type RecordedEvent = v.InferOutput<typeof eventSchema>;
