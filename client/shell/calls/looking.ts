import { useEffect } from "preact/hooks";
import { LOOK_MS } from "#shared/protocol/push.ts";

/** Each word wakes the table, so a busy hand is told of no more often than this. */
const RENEW_MS = 20_000;
const SIGNS_OF_LIFE = ["pointerdown", "pointermove", "keydown", "wheel", "focus"];

/** Takes away the notification of a page that is now being looked at. */
async function dismissCall(path: string): Promise<void> {
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await worker?.getNotifications()) ?? []) {
    if (path.startsWith(shown.tag)) shown.close();
  }
}

/** Tells a table or a room whether someone is looking: the page is in sight, and was touched lately. */
export function useLooking(connection: { look(looking: boolean): void }): void {
  useEffect(() => {
    let told = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tell = (looking: boolean): void => {
      connection.look(looking);
      told = looking ? Date.now() : 0;
      clearTimeout(timer);
      if (!looking) return;
      timer = setTimeout(() => tell(false), LOOK_MS);
      dismissCall(location.pathname).catch(() => undefined);
    };
    const shown = (): void => tell(!document.hidden);
    const touched = (): void => {
      if (Date.now() - told >= RENEW_MS && !document.hidden) tell(true);
    };
    const ending = new AbortController();
    const options = { capture: true, passive: true, signal: ending.signal };
    for (const sign of SIGNS_OF_LIFE) {
      // The page moves the focus by itself, so only the window's own counts.
      addEventListener(sign, touched, { ...options, capture: sign !== "focus" });
    }
    document.addEventListener("visibilitychange", shown, options);
    shown();
    return () => {
      ending.abort();
      clearTimeout(timer);
    };
  }, [connection]);
}
