// The app's badge counts the turns that wait. Pages and the service worker both keep the count.
import { type IDBPObjectStore, openDB } from "idb";

const STORE = "turns";

interface Turn {
  /** After it, a bot has played the turn. */
  deadline: number | null;
}

type Turns = IDBPObjectStore<unknown, [string], string, "readwrite">;

/** A badge is a courtesy: where it or the storage is refused, nothing else is held up. */
async function recount(change: (turns: Turns) => Promise<unknown>): Promise<void> {
  if (!navigator.setAppBadge) return;
  try {
    const database = await openDB("tablee-badge", 1, {
      upgrade: (fresh) => fresh.createObjectStore(STORE),
    });
    const { store, done } = database.transaction<string, "readwrite">(STORE, "readwrite");
    database.close();
    const [turns] = await Promise.all([
      change(store).then((): Promise<Turn[]> => store.getAll()),
      done,
    ]);
    const waiting = turns.filter(({ deadline }) => (deadline ?? Infinity) > Date.now());
    await navigator.setAppBadge(waiting.length);
  } catch {
    // The count is put right at the next change.
  }
}

/** Null says that no turn waits at this table. */
export function noteTurn(table: string, turn: Turn | null): Promise<void> {
  return recount((turns) => (turn ? turns.put(turn, table) : turns.delete(table)));
}

/** Forgets the turns at every other table. */
export function keepTurns(tables: string[]): Promise<void> {
  return recount(async (turns) => {
    for (const table of await turns.getAllKeys()) {
      if (!tables.includes(String(table))) await turns.delete(table);
    }
  });
}
