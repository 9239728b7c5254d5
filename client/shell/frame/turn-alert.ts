import { useEffect } from "preact/hooks";
import { isSubscribed } from "#client/net/push-wish.ts";
import { useTitle } from "#client/ui/page.tsx";
import { playSound } from "#client/ui/sound.ts";
import { frameWords } from "../words/frame.ts";

const yourTurn = frameWords.of("yourTurn");

/** Phones allow a notification only from a service worker; plain HTTP has none. */
export async function notify(title: string, body: string): Promise<void> {
  const options = { body, tag: location.pathname, icon: "/icon.svg" };
  const worker = await navigator.serviceWorker?.getRegistration();
  if (worker) await worker.showNotification(title, options);
  else new Notification(title, options);
}

/** Says that it is the player's turn: in the tab's title, by a sound and, out of sight, by a notification. */
export function useTurnAlert(title: string, isYourTurn: boolean, isOnline = false): void {
  useTitle(isYourTurn ? `● ${yourTurn.value} · ${title}` : title);
  useEffect(() => {
    if (!isYourTurn) return;
    playSound("turn");
    const isPushed = isOnline && isSubscribed.peek();
    if (document.hidden && !isPushed && globalThis.Notification?.permission === "granted") {
      notify(yourTurn.value, title).catch(() => undefined);
    }
  }, [isYourTurn]);
}
