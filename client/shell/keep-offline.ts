import { effect } from "@preact/signals";
import { language } from "#client/ui/language.ts";

const QUIET_MS = 1000;

/**
 * Has the service worker keep the site, in the reader's language. It begins once the page shows
 * what it was opened for and no file has come for a while, so that it slows nothing that is awaited.
 */
export function keepOffline(filesBefore?: number): void {
  const files = performance.getEntriesByType("resource").length;
  if (files !== filesBefore || !document.querySelector("#app > :not(.loading, .toasts)")) {
    setTimeout(keepOffline, QUIET_MS, files);
    return;
  }
  const lean = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
  effect(() => {
    const script = `/sw.js?language=${language.value}${lean ? "&lean" : ""}`;
    // Plain HTTP has no such worker.
    navigator.serviceWorker?.register(script).catch(() => undefined);
  });
}
