import { useEffect } from "preact/hooks";

/** Keeps the screen awake while `wanted`. A browser drops the lock whenever the page is hidden. */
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
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      release();
    };
  }, [wanted]);
}
