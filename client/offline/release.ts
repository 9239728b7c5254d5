// What the service worker keeps of a release, and how it reads it back.
import { SHELL } from "#shared/protocol/links.ts";

declare const self: ServiceWorkerGlobalScope;
/** Written by the build. */
declare const RELEASE: string;
declare const FILES: {
  /** Without these no page opens. */
  shell: string[];
  rest: string[];
  /** By language, with the English that a translation falls back on. */
  words: Record<string, string[]>;
};

const CACHE = `tablee-${RELEASE}`;
/** Few at once, so that a move or a page never waits behind them all. */
const AT_ONCE = 4;

const isHashed = (path: string): boolean => path.startsWith("/assets/");

/** A host may answer for a missing script with a page. */
function isFile(path: string, { ok, headers }: Response): boolean {
  return ok && (headers.get("Content-Type")?.includes("html") ?? false) === (path === SHELL);
}

/** The browser keeps a hashed address for good, even a 404, which a rollback would make wrong. */
async function download(path: string, priority: RequestPriority): Promise<Response> {
  const kept = isHashed(path) ? await fetch(path, { priority }) : null;
  return kept && isFile(path, kept) ? kept : fetch(path, { cache: "reload", priority });
}

async function keep(cache: Cache, path: string, isFree: boolean): Promise<void> {
  // A hashed name always holds the same bytes, so the last release's copy will do.
  const kept = isHashed(path) ? await caches.match(path, { ignoreVary: true }) : undefined;
  const response =
    kept ??
    (isFree
      ? await fetch(path, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null)
      : await download(path, "low"));
  if (response && isFile(path, response)) await cache.put(path, response);
  else if (!isFree) throw new Error(`${path} is not there`);
}

/**
 * The page says what it wants in this script's address. With `lean`, for a reader who is saving
 * data, only the shell is fetched, and the rest is kept if the browser has it already.
 */
export async function keepRelease(): Promise<void> {
  const wishes = new URLSearchParams(self.location.search);
  const words = FILES.words[wishes.get("language") ?? ""] ?? Object.values(FILES.words).flat();
  const queue = [...new Set([...FILES.shell, ...words, ...FILES.rest])].values();
  const cache = await caches.open(CACHE);
  const work = async (): Promise<void> => {
    for (const path of queue)
      await keep(cache, path, wishes.has("lean") && !FILES.shell.includes(path));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/** The release before this one stays, for tabs that are still open on it. */
export async function forgetOldReleases(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

export function keptShell(): Promise<Response | undefined> {
  return caches.match(SHELL, { cacheName: CACHE, ignoreVary: true });
}

/** A hashed file that was not kept is kept from its first use. */
export async function file(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const kept =
    (await caches.match(request, { ignoreVary: true, cacheName: CACHE })) ??
    (await caches.match(request, { ignoreVary: true }));
  const { pathname } = new URL(request.url);
  if (kept || !isHashed(pathname)) return kept ?? fetch(request);
  const response = await download(pathname, "auto");
  if (isFile(pathname, response)) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(pathname, copy)));
  }
  return response;
}
