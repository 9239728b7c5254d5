import { expect, test, vi } from "vitest";
import { english } from "#shared/games/raid/cards/grammar/english/index.ts";
import { french } from "#shared/games/raid/cards/grammar/french/index.ts";

test("loading the card routes runs every pattern of the grammar, so that no request compiles one", async () => {
  const exec = vi.spyOn(RegExp.prototype, "exec");
  await import("../../../worker/api/cards.ts");
  const run = new Set(exec.mock.contexts);
  exec.mockRestore();
  const patterns = [english, french]
    .flatMap((book) => Object.values(book).flat(2))
    .filter((each) => each instanceof RegExp);
  expect(patterns.length).toBeGreaterThan(200);
  expect(patterns.filter((pattern) => !run.has(pattern))).toEqual([]);
});
