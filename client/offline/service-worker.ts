import { SHELL } from "#shared/protocol/links.ts";
import { openTable, showCall } from "./calls.ts";

declare const self: ServiceWorkerGlobalScope;
/** Both are written by the build. */
declare const RELEASE: string;
declare const FILES: string[];

const CACHE = `tablee-${RELEASE}`;
/** How long a page waits for a poor network before it opens from the cache. */
const PATIENCE_MS = 3000;

async function keepRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    FILES.map(async (path) => {
      // A hashed name always holds the same bytes, so the last release's copy will do.
      const kept = path.startsWith("/assets/") ? await caches.match(path) : undefined;
      const response = kept ?? (await fetch(path, { cache: "no-cache" }));
      // After a newer deploy, the single-page fallback answers a missing script with HTML.
      const isHtml = response.headers.get("Content-Type")?.includes("html") ?? false;
      if (!response.ok || isHtml !== (path === SHELL)) throw new Error(`${path} is not there`);
      await cache.put(path, response);
    }),
  );
  await self.skipWaiting();
}

/** The release before this one stays, for tabs that are still open on it. */
async function forgetOldReleases(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function page(request: Request): Promise<Response> {
  const shell = await caches.match(SHELL, { cacheName: CACHE });
  if (!shell) return fetch(request);
  const late = new Promise<Response>((resolve) => setTimeout(() => resolve(shell), PATIENCE_MS));
  // The host's own error page knows nothing of what still works here.
  const fresh = fetch(request).then(
    (response) => (response.status === 429 || response.status >= 500 ? shell : response),
    () => shell,
  );
  return Promise.race([fresh, late]);
}

async function file(request: Request): Promise<Response> {
  const anyRelease = { ignoreVary: true };
  const kept =
    (await caches.match(request, { ...anyRelease, cacheName: CACHE })) ??
    (await caches.match(request, anyRelease));
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(forgetOldReleases()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== self.origin || /^\/(api|embed)\b/.test(pathname))
    return;
  event.respondWith(request.mode === "navigate" ? page(request) : file(request));
});

self.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(showCall(event.data.json()));
});
self.addEventListener("notificationclick", (event) =>
  event.waitUntil(openTable(event.notification)),
);
