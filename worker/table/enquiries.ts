import type { Command } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { blocksAfter, isHost, seatOf, type Table } from "#shared/table/table.ts";
import { isWithin } from "../address.ts";
import { type Env, isRateLimited } from "../env.ts";
import { isTableId } from "../ids.ts";
import type { Sender } from "../live/conversation.ts";
import { barToSubscribing } from "../push/origins.ts";

function startsWithoutPeople({ status, seats, autoStart }: Table, { type }: Command): boolean {
  if (status !== "waiting" || seats.some(({ kind }) => kind === "human")) return false;
  const free = seats.filter(({ kind }) => kind === "empty").length;
  return type === "start" ? free === 0 : type === "addBot" && autoStart && free === 1;
}

/** Bots alone write rows as fast as they can think, with nobody there. */
async function checkBotTable(env: Env, address: string): Promise<Failure | null> {
  if (await isWithin(env, "BOT_TABLES", address)) return null;
  return fail("slow_down", "Too many tables without people from this address: wait a minute");
}

/** The id is a stranger's text until it proves to be a table's, and that table could have free chat. */
async function checkRematch(env: Env, id: string): Promise<Failure | null> {
  if (isTableId(id) && (await env.TABLES.getByName(id).isListed())) return null;
  return fail("invalid", "table: a listed table's rematch must be listed too", "not_listed");
}

/** After a long run of bots' moves, a person must still be able to pay and play on. */
const MOST_BLOCKS_OWED = 20;
/** Rows are counted whatever their size, so a command longer than this costs a block by itself. */
export const LONG_COMMAND = 4096;

function blocksOwed(table: Table, command: Command): number {
  if (command.type === "report" || command.type === "erase") return 0;
  // A subscription is a row that no `seq` counts.
  const isDear = command.type === "notify" || JSON.stringify(command).length > LONG_COMMAND;
  return blocksAfter(table) - table.blocks + (isDear ? 1 : 0);
}

async function checkRows(env: Env, address: string, owed: number): Promise<Failure | null> {
  for (let block = 0; block < Math.min(owed, MOST_BLOCKS_OWED); block++) {
    if (await isWithin(env, "ROW_BLOCKS", address)) continue;
    return fail("slow_down", "Too much has been written from this address: wait a minute");
  }
  return null;
}

/** What must be asked outside the table before a command is let in, or null for the usual nothing. */
export function enquire(
  env: Env,
  table: Table,
  { key, address }: Sender,
  command: Command,
): Promise<Failure | null> | null {
  const checks: Promise<Failure | null>[] = [];
  if (command.type === "rematch" && table.listed && seatOf(table, key) !== null && !table.rematch) {
    checks.push(checkRematch(env, command.table));
  }
  if (isHost(table, key) && startsWithoutPeople(table, command)) {
    checks.push(checkBotTable(env, address));
  }
  if (command.type === "notify") checks.push(barToSubscribing(env, command));
  const owed = isRateLimited(env) ? blocksOwed(table, command) : 0;
  if (owed > 0) checks.push(checkRows(env, address, owed));
  if (checks.length === 0) return null;
  return Promise.all(checks).then((bars) => bars.find(Boolean) ?? null);
}
