import { joinTable } from "#client/net/join.ts";
import { forgetTable, myTable, rememberTable } from "#client/net/my-tables.ts";
import { randomToken } from "#client/net/random.ts";
import { api } from "#client/net/site.ts";
import { readStored, writeStored } from "#client/net/storage.ts";
import { plainName } from "#client/tabletop/names.ts";
import { language } from "#client/ui/language.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import type { LobbyTable } from "#shared/protocol/lobby.ts";

export type Seating = { id: string } | Failure;

/** Gives up this browser's seat at a table that has not started. */
export async function stopWaitingAt(id: string): Promise<void> {
  const key = myTable(id)?.key;
  const table = key ? await api.snapshot(id, key) : null;
  if (!key || !table || "error" in table || table.status !== "waiting") return;
  if (!("error" in (await api.command(id, key, { type: "leave" })))) forgetTable(id);
}

/** Asks the lobby for a seat. The last one that it gave is left first, or one could meet oneself. */
export async function playNow(game: string): Promise<Seating> {
  const last = readStored("paired");
  if (typeof last === "string" && myTable(last)?.state === "waiting") await stopWaitingAt(last);
  const key = randomToken();
  const seated = await api.playNow(key, { game, language: language.peek(), salt: randomToken() });
  if ("error" in seated) return seated;
  rememberTable({ id: seated.id, game, key, state: "waiting" });
  writeStored("paired", seated.id);
  return seated;
}

/** A listed table shows nobody a typed name, so none is sent. */
export function joinListed(table: LobbyTable): Promise<Seating> {
  return joinTable(table, plainName(table.seats - table.free));
}
