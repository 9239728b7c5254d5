// The service worker's side of Web Push: it shows a call, and opens its table at a tap.
import { noteTurn } from "#client/net/badge.ts";
import type { Call, CallKind } from "#shared/protocol/push.ts";

declare const self: ServiceWorkerGlobalScope;
/** By language, written by the build. */
declare const WORDS: Record<
  string,
  { calls: Record<CallKind, string>; titles: Record<string, string> } | undefined
>;

export async function showCall({
  kind,
  game,
  table,
  path,
  deadline,
  language,
}: Call): Promise<void> {
  const words = WORDS[language ?? self.navigator.language.slice(0, 2)] ?? WORDS.en;
  // A table has one notification. Without `renotify`, one that replaces another makes no sound.
  const options = { body: words?.titles[game], tag: path, renotify: true, icon: "/icon-192.png" };
  await Promise.all([
    self.registration.showNotification(words?.calls[kind] ?? "Tablée", options),
    (kind === "turn" || kind === "deadline") && noteTurn(table, { deadline }),
  ]);
}

export async function openTable(notification: Notification): Promise<unknown> {
  const path = notification.tag;
  notification.close();
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => {
    const { pathname } = new URL(url);
    // A room's page has its pass after its door.
    return pathname.startsWith(path) && !pathname.endsWith("/screen");
  });
  return tab ? tab.focus() : self.clients.openWindow(path);
}
