import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { withWords } from "#client/ui/area.ts";

/** The listed table at which this tab waits while it plays a bot. */
export interface Wait {
  id: string;
  game: string;
  /** How many people sat there when the wait began. */
  known: number;
}

/** In the tab's own storage, a wait outlives a reload, and ends with the tab. */
const NAME = "tablee.wait";

function storedWait(): Wait | null {
  try {
    return JSON.parse(sessionStorage.getItem(NAME) ?? "null");
  } catch {
    return null;
  }
}

let wait = storedWait();

export function awaitAt(next: Wait | null): void {
  wait = next;
  try {
    if (next) sessionStorage.setItem(NAME, JSON.stringify(next));
    else sessionStorage.removeItem(NAME);
  } catch {
    // Storage is blocked: the wait lasts as long as the page.
  }
}

/** Keeps the seat warm for as long as the tab stays at a game on this device. */
export function Awaiting(): JSX.Element | null {
  const isPlaying = /^\/(play|local)\//.test(useLocation().path);
  const [loaded, setLoaded] = useState<{ Call: ComponentType<Wait> } | null>(null);
  useEffect(() => {
    if (wait && isPlaying) withWords(import("./call.tsx")).then(setLoaded, console.error);
    else if (wait) awaitAt(null);
  }, [isPlaying]);
  return wait && isPlaying && loaded ? <loaded.Call key={wait.id} {...wait} /> : null;
}
