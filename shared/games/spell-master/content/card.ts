export const TIERS = ["beginner", "intermediate", "advanced"] as const;
export type Tier = (typeof TIERS)[number];

/** Sortilège, Enchantement, Maléfice/Jinx, Maléfice/Hex and Malédiction. */
export const KINDS = ["spell", "charm", "jinx", "hex", "curse"] as const;
export type Kind = (typeof KINDS)[number];

export type SpellId = string;

export interface Bilingual {
  fr: string;
  en: string;
}

export interface Spell {
  id: SpellId;
  tier: Tier;
  /** Any language's formula is a right answer: see `words/…/formulas.ts` too. */
  formula: Bilingual;
  kind: Kind;
  years: number;
  /** In the notation of `wand/gesture.ts`. */
  gesture: string;
  definition: Bilingual;
}

export type Card = Omit<Spell, "tier">;

/** A formula that differs between the languages is given as `[English, French]`. */
export function card(
  formula: string | [string, string],
  kind: Kind,
  years: number,
  gesture: string,
  definition: Bilingual,
): Card {
  const [en, fr] = typeof formula === "string" ? [formula, formula] : formula;
  const id = en.toLowerCase().replaceAll(" ", "-");
  return { id, formula: { fr, en }, kind, years, gesture, definition };
}
