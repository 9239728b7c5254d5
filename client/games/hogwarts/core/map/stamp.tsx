import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { Point } from "#shared/games/hogwarts/core/content/scenery.ts";
import { through } from "./geometry.ts";

interface StampProps {
  /** In squares. Each print lies over those before it. */
  at: readonly Point[];
  /** Drawn round the origin. */
  children: ComponentChildren;
}

/** One drawing in many places. A `<use>` for each would be a copy for the browser to style and lay out. */
export function Stamp({ at, children }: StampProps): JSX.Element {
  const id = useId();
  const marker = `url(#${id})`;
  return (
    <>
      <marker id={id} markerUnits="userSpaceOnUse" overflow="visible">
        {children}
      </marker>
      {/* One step more, which has no mark, so that a single point makes a line too. */}
      <path d={`${through(at)}h1`} fill="none" marker-start={marker} marker-mid={marker} />
    </>
  );
}
