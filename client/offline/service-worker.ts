import { openTable, showCall } from "./calls.ts";
import { file, forgetOldReleases, keepRelease, keptShell } from "./release.ts";

declare const self: ServiceWorkerGlobalScope;

/** How long a page waits for a poor network before it opens from the cache. */
const PATIENCE_MS = 3000;

/** A table's link opens at once. A reload, which is how a page asks for a newer release, does not. */
function opensAtOnce({ url, cache }: Request): boolean {
  return new URL(url).pathname.startsWith("/t/") && cache !== "no-cache" && cache !== "reload";
}

async function page(request: Request): Promise<Response> {
  const shell = await keptShell();
  if (!shell) return fetch(request);
  if (opensAtOnce(request)) return shell;
  const late = new Promise<Response>((resolve) => setTimeout(() => resolve(shell), PATIENCE_MS));
  // The host's own error page knows nothing of what still works here.
  const fresh = fetch(request).then(
    (response) => (response.status === 429 || response.status >= 500 ? shell : response),
    () => shell,
  );
  return Promise.race([fresh, late]);
}

self.addEventListener("install", (event) =>
  event.waitUntil(keepRelease().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) =>
  event.waitUntil(forgetOldReleases().then(() => self.clients.claim())),
);

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== self.origin || /^\/(api|embed)\b/.test(pathname))
    return;
  event.respondWith(request.mode === "navigate" ? page(request) : file(event));
});

self.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(showCall(event.data.json()));
});
self.addEventListener("notificationclick", (event) =>
  event.waitUntil(openTable(event.notification)),
);
