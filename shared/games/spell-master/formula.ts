import { distance } from "fastest-levenshtein";
import type { Spell, SpellId } from "./content/card.ts";
import { SPELLS } from "./content/spells.ts";
import { otherFormulas } from "./other-formulas.ts";

/** Lower-case letters and digits, without accents, spaces or punctuation. */
function bare(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Spellings that sound alike, in French or in English, to a child who writes by ear. */
const BY_EAR: [RegExp, string][] = [
  [/ph/g, "f"],
  [/h/g, ""],
  [/x/g, "ks"],
  [/qu|c/g, "k"],
  [/z/g, "s"],
  [/y/g, "i"],
  [/w/g, "v"],
  [/e?(?:au|o)/g, "o"],
  [/ou|oo/g, "u"],
  [/(.)\1+/g, "$1"],
  [/e$/, ""],
];

const soundOf = (letters: string): string =>
  BY_EAR.reduce((sound, [spelling, plain]) => sound.replace(spelling, plain), letters);

/** As its card prints it, in every language. */
export function formulasOf({ id, formula }: Spell): string[] {
  return [formula.en, formula.fr, ...otherFormulas(id)];
}

const FORMULAS = SPELLS.flatMap((spell) =>
  [...new Set(formulasOf(spell).map(bare))].map((letters) => ({ id: spell.id, letters })),
);
const EXACT = new Map(FORMULAS.map(({ id, letters }) => [letters, id]));
const SOUNDS = new Map(FORMULAS.map(({ id, letters }) => [soundOf(letters), id]));

function slipsForgiven(letters: string): number {
  if (letters.length < 9) return 1;
  return letters.length < 15 ? 2 : 3;
}

/** Letters added, lost or changed. Two neighbours swapped, and nothing else, are one slip. */
function slips(typed: string, letters: string): number {
  const count = distance(typed, letters);
  if (count !== 2 || typed.length !== letters.length) return count;
  const first = [...typed].findIndex((letter, index) => letter !== letters[index]);
  const swapped = typed[first] === letters[first + 1] && typed[first + 1] === letters[first];
  return swapped ? 1 : count;
}

/** The one spell whose formula this is, as it sounds or give or take a small slip. */
export function spellNamed(text: string): SpellId | null {
  const typed = bare(text);
  const exact = EXACT.get(typed) ?? SOUNDS.get(soundOf(typed));
  if (exact) return exact;
  let nearest: SpellId | null = null;
  let fewest = Infinity;
  for (const { id, letters } of FORMULAS) {
    const forgiven = slipsForgiven(letters);
    if (Math.abs(typed.length - letters.length) > forgiven) continue;
    const count = slips(typed, letters);
    if (count > forgiven || count > fewest) continue;
    nearest = count < fewest || id === nearest ? id : null;
    fewest = count;
  }
  return nearest;
}
