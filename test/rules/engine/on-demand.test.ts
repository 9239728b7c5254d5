import { expect, test } from "vitest";
import { ON_DEMAND } from "#shared/games/on-demand.ts";
import { GAMES } from "#shared/games/registry.ts";

test("every game of the registry can be loaded alone", async () => {
  expect(Object.keys(ON_DEMAND)).toEqual([...GAMES.keys()]);
  for (const [id, load] of Object.entries(ON_DEMAND)) expect(await load()).toBe(GAMES.get(id));
});
