export const STATUS_OF = {
  invalid: 400,
  no_key: 401,
  forbidden: 403,
  no_table: 404,
  no_room: 404,
  no_player: 404,
  not_found: 404,
  stale: 409,
  not_your_turn: 409,
  illegal: 409,
  table_full: 409,
  wrong_status: 409,
  too_large: 413,
  slow_down: 429,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof STATUS_OF;

export interface ProtocolError {
  code: ErrorCode;
  /** In English, for a programmer. */
  message: string;
  /** A finer code that a client can put into words: a game's refusal, or a `TableReason`. */
  reason?: string;
}

export interface Failure {
  error: ProtocolError;
}

/** The table's own finer reasons. */
export type TableReason =
  | "empty_seat"
  | "seat_taken"
  | "name_refused"
  | "phrases_only"
  | "own_content"
  | "private_options"
  | "seat_count"
  | "silence"
  | "nothing_to_undo"
  | "undo_sealed"
  | "crowded"
  | "removed"
  | "locked"
  | "connected"
  | "clock_fixed"
  | "not_listed"
  | "table_spent"
  | "no_game"
  | "rules_failed";

/** A room's finer reasons, beside those that it shares with a table. */
export type RoomReason =
  | "uninvited"
  | "no_code"
  | "room_full"
  | "many_tables"
  | "nobody_free"
  | "at_table"
  | "in_room"
  | "not_https";

export function fail(code: ErrorCode, message: string, reason?: string): Failure {
  return { error: reason === undefined ? { code, message } : { code, message, reason } };
}

export const NO_TABLE: Failure = fail("no_table", "There is no such table, or it has expired");
export const NO_GAME: Failure = fail(
  "unavailable",
  "This site was built without the game of this table, which is kept until it expires",
  "no_game",
);
export const NO_ROOM: Failure = fail("no_room", "There is no such room, or it has expired");
export const NO_PLAYER: Failure = fail(
  "no_player",
  "This key has no copy: it was erased, or has expired",
);
/** The client's own word for an answer that is not the Worker's. */
export const RESTING: Failure = fail("unavailable", "Online play is resting", "resting");
export const NO_KEY: Failure = fail(
  "no_key",
  "This needs a key, sent as Authorization: Bearer KEY",
);

export const CLOSE = { badHello: 4400, barred: 4403, noTable: 4404, tooMuch: 4429 } as const;
