import type { Chance } from "#shared/engine/chance.ts";
import type { SpellId } from "./content/card.ts";
import { DECKS, spellOf } from "./content/spells.ts";
import { spellNamed } from "./formula.ts";
import { askedOf, type Element, type Schooling } from "./marking.ts";
import type { Words } from "./move.ts";
import type { Written } from "./shapes.ts";
import { readStroke } from "./wand/recogniser.ts";
import type { Stroke } from "./wand/stroke.ts";

export const DEFINITIONS_OFFERED = 4;

export function written(words: Words, choices: readonly SpellId[], stroke: Stroke): Written {
  const definition = words.definition === null ? null : (choices[words.definition] ?? null);
  return { formula: words.formula, kind: words.kind, definition, stroke };
}

function isRight(element: Element, given: Written, spell: SpellId): boolean {
  switch (element) {
    case "formula":
      return spellNamed(given.formula) === spell;
    case "kind":
      return given.kind === spellOf(spell).kind;
    case "definition":
      return given.definition === spell;
    case "gesture":
      return readStroke(given.stroke, spell) === "right";
  }
}

/** The automatic examiner: which of the elements asked at this level are right. */
export function examine(given: Written, spell: SpellId, level: Schooling): Element[] {
  return askedOf(level).filter((element) => isRight(element, given, spell));
}

/** The elements asked at this level that were not left blank. */
export function attempted(
  { formula, kind, definition, stroke }: Written,
  level: Schooling,
): Element[] {
  const given = { formula: formula.trim(), kind, definition, gesture: stroke.length > 2 };
  return askedOf(level).filter((element) => given[element]);
}

/** The spell's definition among three others of its tier. Pre-school reads nothing. */
export function offerDefinitions(spell: SpellId, level: Schooling, chance: Chance): SpellId[] {
  if (level === "preschool") return [];
  const offered = new Set([spell]);
  while (offered.size < DEFINITIONS_OFFERED) offered.add(chance.pick(DECKS[spellOf(spell).tier]));
  return chance.shuffle([...offered]);
}
