import { useEffect } from "preact/hooks";

/**
 * Keeps the screen awake while `wanted`. A browser drops the lock whenever the page is hidden, and
 * Safari refuses it to a page that has not been tapped, so a tap asks again.
 */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    let held: Promise<WakeLockSentinel | null> | undefined;
    const release = (): void => {
      held?.then((lock) => lock?.release());
    };
    const take = (): void => {
      if (document.hidden) return;
      release();
      // A low battery or a frame may refuse it.
      held = navigator.wakeLock?.request("screen").catch(() => null);
    };
    const retry = async (): Promise<void> => {
      const asked = held;
      const lock = await asked;
      if (held === asked && (lock === null || lock?.released)) take();
    };
    take();
    document.addEventListener("click", retry, true);
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      document.removeEventListener("click", retry, true);
      release();
      held = undefined;
    };
  }, [wanted]);
}
