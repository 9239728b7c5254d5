import { Stream, streamKey } from "#shared/engine/chance.ts";
import type { Game, Level, Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { playMove, resign } from "./moving.ts";
import { notice } from "./progress.ts";
import {
  type Change,
  deadlineOf,
  isAttended,
  isPaused,
  type Table,
  type TableContext,
  tableChange,
  withPlace,
} from "./table.ts";

const TIMEOUTS_BEFORE_STAND_IN = 2;

/** A decision that falls to a bot. It is plain data, so that the thinking can happen anywhere. */
export interface BotTask {
  seat: Seat;
  by: "bot" | "clock";
  level: Level;
  view: object;
  /** The key of this one decision's chance. */
  chanceKey: string;
}

/** When a bot must next decide for each seat: at once, at its deadline, or never. */
function dueTimes(table: Table): number[] {
  if (table.status !== "playing" || isPaused(table)) return [];
  return table.seats.map((place) => {
    if (place.asked === null) return Infinity;
    return isAttended(place) ? (deadlineOf(table, place) ?? Infinity) : 0;
  });
}

/** When the table next has something to do by itself. */
export function nextDue(table: Table): number {
  return Math.min(...dueTimes(table));
}

/** Whether a person's time is up. Their move then comes too late, even if no alarm has rung. */
export function isOverdue(table: Table, seat: Seat | null, now: number): boolean {
  const place = seat === null ? undefined : table.seats[seat];
  return place !== undefined && (deadlineOf(table, place) ?? Infinity) <= now;
}

export function dueSeat(table: Table, now: number): Seat | null {
  const seat = dueTimes(table).findIndex((due) => due <= now);
  return seat < 0 ? null : seat;
}

export function botTask(game: Game, table: Table, seat: Seat): BotTask | null {
  if (!table.state) return null;
  const place = at(table.seats, seat);
  return {
    seat,
    by: isAttended(place) ? "clock" : "bot",
    level: place.level ?? "normal",
    view: game.view(table.state, seat),
    chanceKey: streamKey("bots", table.seed, [String(seat), String(place.n)]),
  };
}

export function think(game: Game, { view, level, chanceKey }: BotTask): unknown {
  const chance = new Stream(chanceKey);
  return game.standIn?.(view, chance) ?? game.bot(view, level, chance);
}

/** Bots that leave a game to people would pass for ever at a table that has none. */
function lacksPeople(game: Game, { seats }: Table, { view, chanceKey }: BotTask): boolean {
  return seats.every(({ kind }) => kind === "bot") && !!game.standIn?.(view, new Stream(chanceKey));
}

/** Plays a bot's choice, or returns null if the rules refuse it. */
export function botMoves(
  context: TableContext,
  table: Table,
  task: BotTask,
  move: unknown,
): Change | null {
  const { seat, by } = task;
  const change = lacksPeople(context.game, table, task)
    ? resign(context, table, seat)
    : playMove(context, table, { seat, move, by });
  if (!change || "error" in change) return null;
  if (by === "bot") return change;
  const timeouts = at(table.seats, seat).timeouts + 1;
  const standIn = timeouts >= TIMEOUTS_BEFORE_STAND_IN ? "timeout" : null;
  return {
    table: withPlace(change.table, seat, { timeouts, standIn }),
    action: change.action,
    told: [notice("timedOut", seat), ...change.told],
  };
}

/** Stops the bots of a table whose rules fail, so that it does not wake for ever. */
export function giveUp(table: Table): Change {
  return tableChange({ ...table, stuck: true }, "stuck");
}
