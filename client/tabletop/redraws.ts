import { options } from "preact";

/** Called just before Preact changes the page. What it returns is called just after. */
type Listener = () => () => void;

const listeners = new Set<Listener>();

function around(redraw: () => void): void {
  const afterwards = [...listeners].map((listener) => listener());
  redraw();
  for (const after of afterwards) after();
}

/** Hears of every redraw, whichever component asked for it. Returns the way to stop. */
export function onRedraw(listener: Listener): () => void {
  options.debounceRendering = (redraw) => queueMicrotask(() => around(redraw));
  listeners.add(listener);
  return () => listeners.delete(listener);
}
