import { describe, expect, test } from "vitest";
import { spelledOut } from "#shared/games/raid/cards/folding.ts";
import {
  HAS_REAL_CARDS,
  NO_REAL_CARDS,
  OTHER_LANGUAGES,
  realCards,
} from "#test/fixtures/real-cards.ts";
import { spellings } from "../../../worker/cards/spellings.ts";

describe.skipIf(!HAS_REAL_CARDS)(HAS_REAL_CARDS ? "real names" : NO_REAL_CARDS, () => {
  test.each(["en", "fr", ...OTHER_LANGUAGES])(
    "in %s, each holds a spelling of itself typed with no accent or punctuation",
    (language) => {
      const names = [...new Set(realCards(language).map(({ name }) => name))];
      const isFound = (name) =>
        spellings(spelledOut(name).replace(/[^a-z\d]/g, " "), language).some((term) =>
          name.toLowerCase().includes(term),
        );
      expect(names.length).toBeGreaterThan(100);
      expect(names.filter((name) => !isFound(name))).toEqual([]);
    },
  );
});

test("the longest name of the most accented letters is asked for in few spellings", () => {
  expect(spellings("e".repeat(60), "fr")).toHaveLength(25);
});
