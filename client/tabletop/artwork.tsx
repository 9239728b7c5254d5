import type { JSX } from "preact";
import "./artwork.css";

const SVG = "http://www.w3.org/2000/svg";

export interface ArtworkProps {
  name: string;
  /** Only one half of the picture. */
  only?: "figure" | "setting";
  class?: string;
}

export interface Gallery {
  /** Fills its box, which CSS sizes. */
  Artwork(props: ArtworkProps): JSX.Element;
  /** The `href` of a picture's figure, for a `<use>` inside a larger drawing. */
  figureOf(name: string): string;
}

/** The SVG of each drawing of a sheet, by its id. */
type Drawings = Record<string, string>;

/** A browser styles nothing in the hidden store, but draws no gradient from it either. */
function storeFor(drawing: string): Element {
  const id = drawing.includes("url(#") ? "tt-gradients" : "tt-drawings";
  const found = document.getElementById(id);
  if (found) return found;
  const store = document.createElementNS(SVG, "svg");
  store.id = id;
  store.setAttribute("aria-hidden", "true");
  return document.body.appendChild(store);
}

/** Copies a drawing into the page, after those that it uses. */
function hang(id: string, drawings: Drawings): void {
  const drawing = drawings[id];
  if (!drawing || document.getElementById(id)) return;
  for (const [, used = ""] of drawing.matchAll(/href="#([^"]+)"/g)) hang(used, drawings);
  storeFor(drawing).insertAdjacentHTML("beforeend", `<defs>${drawing}</defs>`);
}

/**
 * The pictures of `SHEET.art`. They are fetched when the first is drawn, and nothing waits for them.
 * Each is copied into the page, because `<use>` can reach no other file from a sandboxed frame, and
 * only once it is drawn, because a whole sheet is thousands of elements.
 */
export function gallery(sheet: string, load: () => Promise<{ default: Drawings }>): Gallery {
  const wanted = new Set<string>();
  let drawings: Drawings | "asked" | null = null;
  const arrive = (loaded: { default: Drawings }): void => {
    drawings = loaded.default;
    for (const id of wanted) hang(id, drawings);
  };
  const hrefOf = (name: string, only?: string): string => {
    const id = `${sheet}-${name}${only ? `-${only}` : ""}`;
    if (!drawings && globalThis.document) {
      drawings = "asked";
      // After a failure, the next picture to be drawn asks again.
      load().then(arrive, () => (drawings = null));
    }
    if (drawings && drawings !== "asked") hang(id, drawings);
    else wanted.add(id);
    return `#${id}`;
  };
  return {
    figureOf: (name) => hrefOf(name, "figure"),
    Artwork: ({ name, only, ...rest }) => (
      <svg class={`tt-art ${rest.class ?? ""}`} aria-hidden="true">
        <use href={hrefOf(name, only)} />
      </svg>
    ),
  };
}
