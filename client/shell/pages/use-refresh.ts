import { useEffect, useState } from "preact/hooks";

const SOONEST_MS = 5000;
const LATEST_MS = 60_000;

/**
 * Refreshes a page's data whenever it is shown, and then while it is in sight, less often the longer
 * it stays. It redraws after each, and when another tab has stored something.
 */
export function useRefresh(
  refresh: (redraw: () => void, isShown: boolean) => Promise<unknown>,
): () => void {
  const [, setDrawn] = useState(0);
  const redraw = (): void => setDrawn((drawn) => drawn + 1);
  useEffect(() => {
    const ending = new AbortController();
    const { signal } = ending;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let shownAt = 0;
    const run = async (isShown: boolean): Promise<void> => {
      clearTimeout(timer);
      if (document.hidden || signal.aborted) return;
      if (isShown) shownAt = Date.now();
      redraw();
      await refresh(redraw, isShown);
      const wait = Math.min(LATEST_MS, Math.max(SOONEST_MS, (Date.now() - shownAt) / 10));
      clearTimeout(timer);
      timer = setTimeout(() => run(false), wait);
    };
    const shown = (): Promise<void> => run(true);
    document.addEventListener("visibilitychange", shown, { signal });
    for (const event of ["pageshow", "online", "focus"]) addEventListener(event, shown, { signal });
    addEventListener("storage", redraw, { signal });
    shown();
    return () => ending.abort();
  }, []);
  return redraw;
}
