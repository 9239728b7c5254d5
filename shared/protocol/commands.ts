import * as v from "valibot";
import { LEVELS } from "#shared/engine/game.ts";
import { isRecord } from "#shared/engine/json.ts";
import { text, wholeNumber } from "#shared/engine/schemas.ts";
import { PICTURES } from "./aliases.ts";
import { LANGUAGES, type Language } from "./languages.ts";
import { LIMITS } from "./limits.ts";
import { PHRASES } from "./phrases.ts";
import { REPORT_REASONS } from "./reports.ts";

const WEEK_SECONDS = 7 * 24 * 3600;

export const keySchema = v.pipe(
  v.string(),
  v.regex(/^[\w-]{22,64}$/, "A key is 22 to 64 base64url characters"),
);
export const tableIdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, "This is no table id"));
export const counter = wholeNumber(0, Number.MAX_SAFE_INTEGER);
export const seatSchema = wholeNumber(0, LIMITS.seats - 1);
export const clockSchema = v.object({ seconds: wholeNumber(5, WEEK_SECONDS) });
export const languageSchema = v.picklist(LANGUAGES);

/** Checked again by the game's own schema. */
export const gameOptions = v.pipe(
  v.unknown(),
  v.check((options) => isRecord(options), "Options are an object"),
);

const notBlank = v.regex(/\S/, "This may not be blank");
export const name = v.pipe(
  text(1, LIMITS.nameLength),
  notBlank,
  v.check((line) => !/\p{Cc}/u.test(line), "This may not hold a control character"),
);
export const chatText = v.pipe(text(1, LIMITS.chatLength), notBlank);
export const nonce = v.optional(text(1, 128));

const base64Url = (length: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.regex(new RegExp(`^[\\w-]{${length}}={0,2}$`), `This is ${length} base64url characters`),
  );

/** A browser's `PushSubscription`, as JSON. */
const subscriptionSchema = v.object({
  endpoint: text(1, LIMITS.endpointLength),
  keys: v.object({ p256dh: base64Url(87), auth: base64Url(22) }),
});

export const notifySchema = v.object({
  type: v.literal("notify"),
  subscription: v.nullable(subscriptionSchema),
  /** With no subscription: the one device to stop calling, and not all of this key's. */
  endpoint: v.optional(text(1, LIMITS.endpointLength)),
  language: v.optional(languageSchema),
  nonce,
});

export type Subscription = v.InferOutput<typeof subscriptionSchema>;
export type Notify = v.InferOutput<typeof notifySchema>;

export const commandSchema = v.variant("type", [
  v.object({
    type: v.literal("move"),
    n: counter,
    move: v.unknown(),
    /** The seat that a referee plays, whose `n` it then is. */
    for: v.optional(seatSchema),
    nonce,
  }),
  v.object({
    type: v.literal("sit"),
    name,
    seat: v.optional(seatSchema),
    salt: v.optional(text(0, 128)),
    picture: v.optional(v.picklist(PICTURES)),
    nonce,
  }),
  v.object({ type: v.literal("redraw"), nonce }),
  v.object({ type: v.literal("leave"), nonce }),
  v.object({
    type: v.literal("addBot"),
    seat: v.optional(seatSchema),
    level: v.optional(v.picklist(LEVELS)),
    nonce,
  }),
  v.object({ type: v.literal("remove"), seat: seatSchema, nonce }),
  v.object({
    type: v.literal("configure"),
    options: v.optional(gameOptions),
    seats: v.optional(wholeNumber(1, LIMITS.seats)),
    clock: v.optional(v.nullable(clockSchema)),
    nonce,
  }),
  v.object({ type: v.literal("start"), nonce }),
  v.object({ type: v.literal("chat"), text: chatText, nonce }),
  v.object({ type: v.literal("say"), phrase: v.picklist(PHRASES), nonce }),
  v.object({ type: v.literal("resign"), nonce }),
  v.object({ type: v.literal("undo"), nonce }),
  v.object({ type: v.literal("answerUndo"), accept: v.boolean(), nonce }),
  v.object({ type: v.literal("correct"), correction: v.unknown(), nonce }),
  v.object({
    type: v.literal("handOver"),
    seat: seatSchema,
    /** Null leaves the seat to a bot until its player is back. */
    to: v.nullable(v.object({ key: keySchema, name })),
    nonce,
  }),
  v.object({ type: v.literal("rematch"), table: tableIdSchema, nonce }),
  v.object({ type: v.literal("lock"), locked: v.boolean(), nonce }),
  v.object({ type: v.literal("report"), reason: v.picklist(REPORT_REASONS), nonce }),
  v.object({ type: v.literal("erase"), nonce }),
  notifySchema,
]);

export type Command = v.InferOutput<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

export const newTableSchema = v.object({
  game: text(1, 64),
  seats: wholeNumber(0, 1000),
  options: v.optional(gameOptions),
  listed: v.optional(v.boolean()),
  language: v.optional(languageSchema),
  clock: v.optional(v.nullable(clockSchema)),
  /** Keeps a listed table's safeguards but stays out of the lobby, as a rematch does. */
  invited: v.optional(v.boolean()),
  /** Starts the game as soon as every seat is taken. */
  autoStart: v.optional(v.boolean()),
  from: v.optional(v.unknown()),
  nonce,
});

export type NewTable = v.InferOutput<typeof newTableSchema>;
export type Clock = v.InferOutput<typeof clockSchema>;
export type { Language };
