// Games that ended out of sight, or before there was a record, are found from "My tables".
import { type MyTable, myTables } from "#client/net/my-tables.ts";
import { api } from "#client/net/site.ts";
import { loadGame } from "../catalogue.ts";
import { keepResult, noteResult, resultOf } from "./results.ts";

const asked = new Set<string>();

async function askSave({ id, game: name, seen }: MyTable): Promise<void> {
  const [{ game }, { LocalConnection }] = await Promise.all([
    loadGame(name),
    import("#client/net/local.ts"),
  ]);
  const snapshot = (await LocalConnection.resume(game, id))?.snapshot;
  if (snapshot) noteResult(id, { snapshot, game, isLocal: true, isShared: true, at: seen });
}

async function askServer({ id, game, seen }: MyTable, key: string): Promise<void> {
  const snapshot = await api.snapshot(id, key);
  if (!("error" in snapshot)) {
    const { game: rules } = await loadGame(game);
    noteResult(id, { snapshot, game: rules, isLocal: false, isShared: false, at: seen });
  } else if (snapshot.error.code === "no_table" && !resultOf(id)) {
    keepResult(id, { game, at: seen, verdict: null, people: [], traits: [] });
  }
}

/** A table that has expired still counts as a game played. */
export async function countPastGames(): Promise<void> {
  const lacking = myTables().filter(
    ({ id, state }) => state === "finished" && !asked.has(id) && !resultOf(id),
  );
  for (const { id } of lacking) asked.add(id);
  await Promise.allSettled(
    lacking.map((table) => (table.key === null ? askSave(table) : askServer(table, table.key))),
  );
}
