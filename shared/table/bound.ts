import type { Game, Outcome } from "#shared/engine/game.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { progress } from "./progress.ts";
import { type Change, type Table, type TableContext, tableChange } from "./table.ts";

const TIMES_THE_LONGEST = 10;
const BYTES_A_ROW = 1500;

export interface Bound {
  rows: number;
  bytes: number;
}

export const TOO_LONG: Outcome = { winners: [], reason: "too_long" };
export const SPENT: Failure = fail(
  "wrong_status",
  "This table has stored all that a table may, and takes nothing more",
  "table_spent",
);

/** The most that a table of this game may store. */
export function boundOf({ longest }: Game): Bound {
  const rows = TIMES_THE_LONGEST * longest;
  return { rows, bytes: rows * BYTES_A_ROW };
}

/** Whether only the last two rows are left: one to end the table, and one to name a rematch. */
export function isAtBound(game: Game, { seq }: Table, bytes: number): boolean {
  const bound = boundOf(game);
  return seq + 1 >= bound.rows - 2 || bytes >= bound.bytes;
}

/** Closes a table for good. A game in play ends there, with no winner. */
export function spend(context: TableContext, table: Table): Change {
  const spent = { ...table, spent: true, last: null };
  if (table.status !== "playing" || !table.state) return tableChange(spent, "spent");
  return {
    table: progress(context, spent, { state: table.state, closes: "all", outcome: TOO_LONG }),
    action: { type: "step", seat: null, move: { type: "tooLong" }, by: "table" },
    told: [],
  };
}
