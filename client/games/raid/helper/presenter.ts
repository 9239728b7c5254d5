import { useEffect, useState } from "preact/hooks";
import { useWakeLock } from "#client/ui/wake-lock.ts";

function ignore(): void {}

/**
 * The presenter view's switch. It asks for the full screen and keeps it awake; where a browser or
 * a frame refuses either, the view simply fills the page.
 */
export function usePresenter(): [presenting: boolean, present: (on: boolean) => void] {
  const [presenting, present] = useState(false);
  useWakeLock(presenting);
  useEffect(() => {
    if (!presenting) return undefined;
    const leftFullScreen = (): void => present(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", leftFullScreen);
    // The whole document, so that toasts stay in sight.
    document.documentElement.requestFullscreen?.().catch(ignore);
    return () => {
      document.removeEventListener("fullscreenchange", leftFullScreen);
      if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
    };
  }, [presenting]);
  return [presenting, present];
}
