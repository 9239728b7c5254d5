import { expect, test } from "vitest";
import { GAMES } from "#shared/games/registry.ts";
import { releasedFacts } from "#test/fixtures/released/facts.ts";
import { inputFacts, outputFacts } from "#test/fixtures/released/game-face.ts";

const MOST_GAMES = 600;

test.each([...GAMES.keys()])("%s keeps its released options, moves, views and events", (id) => {
  const game = GAMES.get(id);
  const missing = new Set(releasedFacts(id));
  for (const fact of inputFacts(game)) missing.delete(fact);
  for (let index = 0; index < MOST_GAMES && missing.size > 0; index++) {
    for (const fact of outputFacts(game, index)) missing.delete(fact);
  }
  expect([...missing]).toEqual([]);
});
