// When a linked device asks the server.
import { effect, signal } from "@preact/signals";
import { myRoom } from "#client/net/my-rooms.ts";
import { myTable } from "#client/net/my-tables.ts";
import { readStored, storedChanges } from "#client/net/storage.ts";
import { chooseLanguage } from "#client/ui/area.ts";
import { languageOf } from "#client/ui/first-language.ts";
import { hasNews, sync, type Trouble } from "./link.ts";

const SETTLE_MS = 1000;
const POLL_MS = 60_000;
const PATIENCE_MS = 3000;

/** How the last round went. */
export const standing = signal<Trouble | "busy" | "inStep">("busy");

let queue: Promise<unknown> = Promise.resolve();

/** A language cannot change under a page before its words have come. */
export async function followingLanguage<T>(work: () => Promise<T>): Promise<T> {
  const before = readStored("language");
  const outcome = await work();
  const after = readStored("language");
  const wanted = after !== before && languageOf(String(after));
  if (wanted) await chooseLanguage(wanted).catch(() => undefined);
  return outcome;
}

/** Runs one errand with the server after another, and shows how it went. */
export function inTurn(errand: () => Promise<Trouble | null>): Promise<Trouble | null> {
  const done = queue.then(async () => {
    const trouble = await followingLanguage(errand).catch((): Trouble => "offline");
    standing.value = trouble ?? "inStep";
    return trouble;
  });
  queue = done;
  return done;
}

async function sendNews(): Promise<void> {
  if (await hasNews().catch(() => false)) await inTurn(sync);
}

let watching = false;

export function keepInStep(): void {
  if (watching) return;
  watching = true;
  const look = (): unknown => (document.hidden ? sendNews() : inTurn(sync));
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  setInterval(look, POLL_MS);
  effect(() => {
    storedChanges.value;
    const timer = setTimeout(() => {
      // A round that failed may have written too, and must not call itself for ever.
      if (standing.peek() === "inStep") sendNews();
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  });
}

/** For a linked device that opens the site. A table or a room whose key may be on its way waits for it. */
export async function resume(): Promise<void> {
  keepInStep();
  const first = inTurn(sync);
  const [, kind, id = ""] = location.pathname.split("/");
  const isUnknown = (kind === "t" && !myTable(id)) || (kind === "r" && !myRoom(id));
  if (isUnknown) await Promise.race([first, new Promise((go) => setTimeout(go, PATIENCE_MS))]);
}
