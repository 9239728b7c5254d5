import { distance } from "fastest-levenshtein";
import { equal } from "#shared/engine/json.ts";
import { best } from "#shared/engine/list.ts";
import { SPELLS, spellOf } from "./content/spells.ts";
import { formulasOf, spellNamed } from "./formula.ts";
import type { Move } from "./move.ts";
import { isGesture } from "./wand/recogniser.ts";
import type { Stroke } from "./wand/stroke.ts";

/** What is sent among strangers in place of a word, or a drawing, that is no spell's. */
export const OTHER_WORD = "***";
export const OTHER_DRAWING: Stroke = [0, 0, 0, 0];

const PRINTED = new Set(["", ...SPELLS.flatMap(formulasOf)]);

/** The formula as its card prints it. */
export function screenFormula(typed: string): string {
  if (PRINTED.has(typed)) return typed;
  const spell = spellNamed(typed);
  if (!spell) return OTHER_WORD;
  return best(
    formulasOf(spellOf(spell)),
    (printed) => -distance(printed.toLowerCase(), typed.toLowerCase()),
  );
}

export function screenStroke(stroke: Stroke): Stroke {
  return stroke.length <= 2 || isGesture(stroke) ? stroke : OTHER_DRAWING;
}

/** A move that earns the same mark, without a word or a drawing of the player's own. */
export function screened(move: Move): Move {
  return {
    ...move,
    ...("formula" in move && { formula: screenFormula(move.formula) }),
    ...("stroke" in move && { stroke: screenStroke(move.stroke) }),
  };
}

export const isUnscreened = (move: Move): boolean => !equal(screened(move), move);
