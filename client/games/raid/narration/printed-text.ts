import { type PokemonType, TYPES } from "#shared/games/raid/effects/card.ts";

/** As French cards print them. */
export const FRENCH_TYPES: Record<PokemonType, string> = {
  grass: "Plante",
  fire: "Feu",
  water: "Eau",
  lightning: "Électrique",
  psychic: "Psy",
  fighting: "Combat",
  darkness: "Obscurité",
  metal: "Métal",
  fairy: "Fée",
  dragon: "Dragon",
  colorless: "Incolore",
};

/** Where a card prints a type's symbol, the database's French texts have its English name. */
export function printedText(text: string): string {
  if (!/Énergie|dégâts|\bvo(?:tre|s)\b/.test(text)) return text;
  return text.replace(/\b[A-Z][a-z]+\b/g, (word) => {
    const type = TYPES.find((each) => each === word.toLowerCase());
    return type ? FRENCH_TYPES[type] : word;
  });
}
