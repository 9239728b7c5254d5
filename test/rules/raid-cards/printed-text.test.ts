import { expect, test } from "vitest";
import { printedText } from "#client/games/raid/narration/printed-text.ts";

test.each([
  ["Défaussez une Énergie Fire de ce Pokémon.", "Défaussez une Énergie Feu de ce Pokémon."],
  ["Soignez chacun de vos Pokémon Fairy.", "Soignez chacun de vos Pokémon Fée."],
  ["Discard a Fire Energy from this Pokémon.", "Discard a Fire Energy from this Pokémon."],
])("a type is named in the language of its text: %s", (text, shown) => {
  expect(printedText(text)).toBe(shown);
});
