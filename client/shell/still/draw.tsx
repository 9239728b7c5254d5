// Draws the app at an address, with no browser. Only the build loads this.
import { type ComponentChildren, type ComponentProps, options, type VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { withWords } from "#client/ui/area.ts";
import { Deferred } from "#client/ui/deferred.tsx";
import { Page } from "#client/ui/page.tsx";
import { App } from "../app.tsx";

export interface Drawing {
  markup: string;
  /** What the page gives its tab. */
  title: string;
  /** The modules that it fetches on demand, from the client's folder. */
  modules: string[];
}

type Load = () => Promise<unknown>;
type Props = Record<string, unknown>;

const CONTROLS = ["button", "input", "select", "textarea"];
/** What a page may ask of its window while it is drawn: nothing moves, and it has no width. */
const WINDOW = { matchMedia: () => ({ matches: true }) };
/** By the source of its function, which may be made anew at each drawing. */
const loaded = new Map<string, unknown>();

function moduleOf(load: Load): string {
  const path = /\/client\/([^"]+)"/.exec(String(load))?.[1];
  if (!path) throw new Error(`A page that is drawn at build time must import() its code: ${load}`);
  return path;
}

function drawOnce(): { markup: string; title: string; loads: Load[] } {
  const loads: Load[] = [];
  let title = "";
  // No effect runs here, so what a `Deferred` waits for is fetched between two drawings.
  const Ready = ({ load, children }: ComponentProps<typeof Deferred>): ComponentChildren => {
    loads.push(load);
    return loaded.has(String(load)) ? children(loaded.get(String(load))) : null;
  };
  const { vnode } = options;
  options.vnode = (node: VNode<Props>): void => {
    const type: unknown = node.type;
    if (type === Deferred) Object.assign(node, { type: Ready });
    if (type === Page) title = String(node.props.title);
    if (CONTROLS.includes(String(type))) node.props.disabled = true;
    vnode?.(node);
  };
  try {
    const markup = renderToString(<App />);
    return { markup, title, loads };
  } finally {
    Object.assign(options, { vnode });
  }
}

export async function draw(path: string): Promise<Drawing> {
  Object.assign(globalThis, WINDOW, { location: new URL(path, "http://localhost") });
  const { markup, title, loads } = drawOnce();
  const lacking = loads.filter((load) => !loaded.has(String(load)));
  for (const load of lacking) loaded.set(String(load), await withWords(load()));
  return lacking.length > 0 ? draw(path) : { markup, title, modules: loads.map(moduleOf) };
}
