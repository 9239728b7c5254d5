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

/**
 * The pictures of `SHEET.art`. They are fetched when the first is drawn, and nothing waits for them.
 * The sheet is copied into the page because `<use>` can reach no other file from a sandboxed frame.
 */
export function gallery(sheet: string, load: () => Promise<{ default: string }>): Gallery {
  let asked = false;
  const hang = ({ default: drawings }: { default: string }): void => {
    const store = document.createElementNS(SVG, "svg");
    store.setAttribute("class", "tt-sheet");
    store.setAttribute("aria-hidden", "true");
    store.innerHTML = drawings;
    document.body.append(store);
  };
  const hrefOf = (name: string, only?: string): string => {
    if (!asked && globalThis.document) {
      asked = true;
      // After a failure, the next picture to be drawn asks again.
      load().then(hang, () => (asked = false));
    }
    return `#${sheet}-${name}${only ? `-${only}` : ""}`;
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
