import { useEffect } from "preact/hooks";

/** Reconnects at once when the network or the tab comes back. */
export function useNudging(connection: { nudge(): void }): void {
  useEffect(() => {
    const nudge = (): void => connection.nudge();
    addEventListener("online", nudge);
    document.addEventListener("visibilitychange", nudge);
    return () => {
      removeEventListener("online", nudge);
      document.removeEventListener("visibilitychange", nudge);
    };
  }, [connection]);
}
