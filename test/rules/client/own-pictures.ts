import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { readRecipes } from "../../../scripts/art/recipes.ts";

/** Sees that a file has just these pictures, each in a setting, and no two of the same parts. */
export function expectOwnPictures(file, names) {
  const recipes = readRecipes(readFileSync(file, "utf8"));
  expect(recipes.map(({ name }) => name).sort()).toEqual([...names].sort());
  expect(recipes.filter(({ setting, layers }) => !setting || layers.length === 0)).toEqual([]);
  const subjects = recipes.map(({ layers }) =>
    [...new Set(layers.map(({ part }) => part))].sort().join(),
  );
  expect(subjects).toEqual([...new Set(subjects)]);
}
