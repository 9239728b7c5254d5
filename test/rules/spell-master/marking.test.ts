import { describe, expect, test } from "vitest";
import { examination, LEVIOSA } from "./lesson.ts";

// Formula, Kind, Definition, Gesture; then the points at pre-school, first cycle, adult, and on an
// adult's second try. A star is a validated spell.
const TABLE = `
  ----   0   0   -4   -4
  F---   0   1   -3   -3
  -K--   0   1   -3   -3
  --D-   0   1   -3   -3
  ---G   3*  1   -3   -3
  FK--   0   2*  -2   -2
  F-D-   0   2*  -2   -2
  F--G   3*  2*   2*   2*
  -KD-   0   2*  -2   -2
  -K-G   3*  2*  -2   -2
  --DG   3*  2*  -2   -2
  FKD-   0   3*  -2   -2
  FK-G   3*  3*   3*   2*
  F-DG   3*  3*   3*   2*
  -KDG   3*  3*  -2   -2
  FKDG   3*  4*   4*   2*`;

const NAMES = { F: "formula", K: "kind", D: "definition", G: "gesture" };
const ROWS = TABLE.trim()
  .split("\n")
  .map((row) => row.trim().split(/\s+/));

function result(game) {
  if (game.phase.stage === "marked") game.play({ type: "accept" });
  return `${game.totals[0]}${game.wizard().validated.includes(LEVIOSA) ? "*" : ""}`;
}

describe.each(["automatic", "jury"])("marked by the %s examiner", (examiner) => {
  const give = (game, right) =>
    examiner === "jury" ? game.play({ type: "perform" }).vote(1, right) : game.answer(right);
  const sitting = (level) => examination([level, "adult"], { examiner });

  test.each(ROWS)("%s earns %s, %s, %s, and %s at a second try", (letters, ...marks) => {
    const right = [...letters].flatMap((letter) => NAMES[letter] ?? []);
    const secondTry = give(sitting("adult"), ["kind"]).play({ type: "retry" });
    const games = [sitting("preschool"), sitting("firstCycle"), sitting("adult"), secondTry];
    expect(games.map((game) => result(give(game, right)))).toEqual(marks);
  });
});

test("only an adult who fails a first try gets another", () => {
  expect(examination(["firstCycle", "adult"]).answer([]).actors).toEqual([1]);
  const game = examination(["adult", "adult"]).answer(["formula"]);
  expect(game.moves()).toEqual([{ type: "accept" }, { type: "retry" }]);
  expect(game.wizard().report).toBeNull();
  game.play({ type: "retry" }).answer(["formula"]);
  expect(game.refusal({ type: "retry" })).toBe("wrong_moment");
  expect(game.event("marked")).toMatchObject({ grade: "dreadful", points: -3 });
});

test.each([
  ["F--G", "-2"],
  ["-KDG", "-2"],
  ["FK-G", "2*"],
  ["F-DG", "2*"],
  ["FKDG", "2*"],
])("corrected, a second try needs three elements: %s earns %s", (letters, earned) => {
  const game = examination(["adult", "adult"], { corrected: true }).answer(["kind"]);
  game.play({ type: "retry" }).answer([...letters].flatMap((letter) => NAMES[letter] ?? []));
  expect(result(game)).toBe(earned);
});
