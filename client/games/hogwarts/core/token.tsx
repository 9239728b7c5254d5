import type { JSX } from "preact";
import { Icon } from "#client/ui/icon.tsx";
import { OBJECTS, type ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { objectIcon } from "./icons.ts";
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
    <span class={`hw-token ${OBJECTS[object].power ? "special" : ""}`} title={objectName(object)}>
      <Icon shape={objectIcon(object)} label={silent ? undefined : objectName(object)} />
    </span>
  );
}
