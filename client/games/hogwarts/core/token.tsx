import type { JSX } from "preact";
import { OBJECTS, type ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { Artwork } from "./art.ts";
import { objectName } from "./names.ts";
import "./card.css";

/** An object as a coin, 2 em wide. A special one has a violet rim and a star. */
export function ObjectToken({
  object,
  silent,
}: {
  object: ObjectId;
  silent?: boolean;
}): JSX.Element {
  return (
    <span
      class={`hw-token ${OBJECTS[object].power ? "special" : ""}`}
      title={objectName(object)}
      role="img"
      aria-label={objectName(object)}
      aria-hidden={silent}
    >
      <Artwork name={object} only="figure" />
    </span>
  );
}
