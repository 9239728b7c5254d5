import type { Seat } from "#shared/engine/game.ts";
import { equal } from "#shared/engine/json.ts";
import type { Command, CommandOf } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { barTo, barToAsking, lock, remove } from "./access.ts";
import { SPENT } from "./bound.ts";
import { chat } from "./chat.ts";
import { personMoves, resign } from "./moving.ts";
import { tagOf, withNonce } from "./nonces.ts";
import { handOver, moveFor } from "./referee.ts";
import { addBot, configure, leave, redraw, sit, start } from "./seating.ts";
import {
  blocksAfter,
  type Change,
  type KeyHash,
  seatKeptFor,
  seatOf,
  type Table,
  type TableContext,
  tableChange,
  takeOverTime,
} from "./table.ts";
import { answerUndo, askUndo, correct } from "./undo.ts";

/** A change, a failure, or the `seq` to answer with when the command has already had its effect. */
export type CommandResult = Change | Failure | number;

const NO_SEAT = fail("forbidden", "This key holds no seat");

function hostCommand(
  context: TableContext,
  found: Table,
  key: KeyHash,
  command: CommandOf<"addBot" | "remove" | "configure" | "start">,
): CommandResult | null {
  const takesOver = seatOf(found, key) !== null && context.now >= (takeOverTime(found) ?? Infinity);
  const table = takesOver ? { ...found, host: key } : found;
  if (key !== table.host) return fail("forbidden", `Only the host may send ${command.type}`);
  if (table.status !== "waiting") return fail("wrong_status", "The game has already started");
  switch (command.type) {
    case "addBot":
      return addBot(context, table, command);
    case "remove":
      return remove(context, table, command);
    case "configure":
      return configure(context, table, command);
    case "start":
      return start(context, table);
  }
}

function seatCommand(
  context: TableContext,
  table: Table,
  seat: Seat | null,
  command: CommandOf<"move" | "resign" | "answerUndo" | "rematch" | "redraw">,
): CommandResult | null {
  if (seat === null) return NO_SEAT;
  switch (command.type) {
    case "move":
      return personMoves(context, table, seat, command);
    case "resign":
      return resign(context, table, seat);
    case "answerUndo":
      return answerUndo(context, table, seat, command.accept);
    case "redraw":
      return redraw(table, seat);
    case "rematch":
      if (table.status !== "finished") return fail("wrong_status", "The game is not over");
      return table.rematch ? null : tableChange({ ...table, rematch: command.table }, "rematch");
  }
}

function dispatch(
  context: TableContext,
  table: Table,
  key: KeyHash,
  command: Command,
): CommandResult | null {
  if (command.type === "report" || command.type === "erase")
    return barToAsking(context, table, key, command);
  // Whoever keeps the table keeps the subscription, outside the journal.
  if (command.type === "notify") return seatKeptFor(table, key) === null ? NO_SEAT : null;
  const bar = barTo(table, key) ?? (table.spent && command.type !== "rematch" ? SPENT : null);
  if (bar) return bar;
  if (command.type === "move" && command.for !== undefined)
    return moveFor(context, table, key, command.for, command);
  switch (command.type) {
    case "handOver":
      return handOver(context, table, key, command);
    case "lock":
      return lock(table, key, command);
    case "sit":
      return sit(context, table, key, command);
    case "leave":
      return leave(table, key, seatOf(table, key));
    case "chat":
    case "say":
      return chat(context.game, table, key, command);
    case "undo":
      return askUndo(context, table, key);
    case "correct":
      return correct(context, table, key, command.correction);
    case "addBot":
    case "remove":
    case "configure":
    case "start":
      return hostCommand(context, table, key, command);
    default:
      return seatCommand(context, table, seatOf(table, key), command);
  }
}

/** The table as a pure state machine: what one checked command does to it. */
export function decide(
  context: TableContext,
  table: Table,
  key: KeyHash,
  command: Command,
): CommandResult {
  const tag = tagOf(key, command.nonce);
  const earlier = tag === null ? undefined : table.nonces[tag];
  if (earlier !== undefined) return earlier;

  const result = dispatch(context, table, key, command) ?? table.seq;
  if (typeof result === "number" || "error" in result) return result;
  if (result.told.length === 0 && equal(result.table, table)) return table.seq;
  const nonces = withNonce(table.nonces, tag, table.seq + 1);
  return {
    ...result,
    table: { ...result.table, nonces, stuck: false, blocks: blocksAfter(table) },
  };
}
