import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { language } from "#client/ui/language.ts";
import { VIEW_BOX } from "./geometry.ts";
import { Grounds } from "./grounds.tsx";
import { Lettering } from "./lettering.tsx";
import { Corridors, PassageMarks, Squares } from "./squares.tsx";
import "../decks.css";
import "./map.css";

interface ParchmentProps {
  /** Laid over the drawing and under its names, which then stay legible. */
  children?: ComponentChildren;
}

/**
 * All of the map that never changes. It is drawn once for each language. It is inert from the start,
 * or each dialog and each fight would make it so, and have all of it styled again.
 */
export function Parchment({ children }: ParchmentProps): JSX.Element {
  const [drawing, names] = useMemo(
    () => [
      <div key="drawing" inert>
        <svg class="hw-drawing" viewBox={VIEW_BOX} aria-hidden="true">
          <Grounds />
          <Corridors />
          <Squares />
        </svg>
      </div>,
      <div key="names" inert>
        <svg class="hw-overlay" viewBox={VIEW_BOX} aria-hidden="true">
          <Lettering />
          <PassageMarks />
        </svg>
      </div>,
    ],
    [language.value],
  );
  return (
    <div class="hw-parchment">
      {drawing}
      {children}
      {names}
    </div>
  );
}
