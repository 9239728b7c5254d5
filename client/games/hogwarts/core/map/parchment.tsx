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

/** All of the map that never changes. It is drawn once for each language. */
export function Parchment({ children }: ParchmentProps): JSX.Element {
  const [drawing, names] = useMemo(
    () => [
      <svg key="drawing" class="hw-drawing" viewBox={VIEW_BOX} aria-hidden="true">
        <Grounds />
        <Corridors />
        <Squares />
      </svg>,
      <svg key="names" class="hw-overlay" viewBox={VIEW_BOX} aria-hidden="true">
        <Lettering />
        <PassageMarks />
      </svg>,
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
