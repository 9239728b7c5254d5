import * as v from "valibot";
import { beforeEach, expect, test } from "vitest";
import { explain } from "#client/ui/errors.ts";
import { language } from "#client/ui/language.ts";
import { checkInWords, readJsonInWords } from "#client/ui/problems.ts";
import { GAMES } from "#shared/games/registry.ts";
import { recordSchema } from "#shared/protocol/record.ts";
import { createTable } from "#shared/table/create.ts";

const plain = (text) => text.replaceAll("\u00a0", " ").replaceAll("’", "'");

beforeEach(() => {
  language.value = "fr";
});

const schema = v.strictObject({
  life: v.pipe(v.number(), v.integer(), v.maxValue(9, "English")),
  name: v.optional(
    v.pipe(
      v.string(),
      v.maxLength(2),
      v.check((name) => name !== "x", "English"),
    ),
  ),
  side: v.optional(v.union([v.number(), v.boolean()])),
});

test.each([
  [[], "life : Ce champ manque"],
  [3, "Il faut un objet, et non 3"],
  [{ life: "9" }, 'life : Il faut un nombre, et non "9"'],
  [{ life: 1.5 }, "life : Il faut un nombre entier, et non 1.5"],
  [{ life: 10 }, "life : Il faut ≤ 9, et non 10"],
  [{ life: 1, lives: 1 }, "lives : Champ inconnu"],
  [{ life: 1, name: "abc" }, "name : Sa taille doit être ≤ 2, et non 3"],
  [{ life: 1, name: "x" }, `name : "x" n'est pas permis ici`],
  [{ life: 1, side: [] }, "side : Il faut (un nombre | true ou false), et non une liste"],
])("what is wrong with %j is said in French", (input, problem) => {
  expect(plain(checkInWords(schema, input).problem)).toBe(problem);
});

test("broken JSON is told by its line, and a file that is no record by its field", () => {
  expect(plain(readJsonInWords('{\n"a": 1\n"b": 2}').problem)).toBe(
    "Ce n'est pas du JSON : voyez la ligne 3",
  );
  expect(plain(readJsonInWords("").problem)).toBe("Ce n'est pas du JSON");
  expect(plain(readJsonInWords("[1e999]").problem)).toMatch(/^Il s'y trouve un nombre/);
  expect(plain(checkInWords(recordSchema, {}).problem)).toMatch(/^\w+ : Ce champ manque$/);
});

test.each([
  [{ seats: 1 }, "Ces options ne permettent pas ce nombre de joueurs."],
  [{ listed: true, options: { examiner: "jury" } }, /^Ces options demandent une table privée/],
  [{ options: { examiner: 3 } }, /^La table n'a pas pu accepter cela. \(options.examiner\)$/],
])("a table that is refused for %j says why in French", (request, why) => {
  const { error } = createTable(GAMES, { game: "spell-master", seats: 2, ...request }, {});
  expect(plain(explain(error))).toMatch(why);
});
