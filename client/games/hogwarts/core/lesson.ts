import type { Lesson } from "#client/tabletop/tutorial.ts";
import type { Shapes } from "#shared/engine/game.ts";

/** Makes the lessons of one game, each from its words and from what is to be done. */
export function teacher<S extends Shapes>(): (
  text: Lesson["text"],
  ...parts: Partial<Lesson<S>>[]
) => Lesson<S> {
  return (text, ...parts) => Object.assign({ text }, ...parts);
}
