import type { Lesson } from "#client/tabletop/tutorial.ts";
import { translated } from "#client/ui/language.ts";
import type { Shapes } from "#shared/engine/game.ts";

/** Makes the lessons of one game, each from its words and from what is to be done. */
export function teacher<S extends Shapes>(): (
  en: string,
  fr: string,
  ...parts: Partial<Lesson<S>>[]
) => Lesson<S> {
  return (en, fr, ...parts) => Object.assign({ text: translated(en, fr) }, ...parts);
}
