import { afterEach, expect, test, vi } from "vitest";
import { isOpen, noteStars, starsAt } from "#client/games/raid/campaign/progress.ts";
import { keepings } from "#client/games/raid/keepings.ts";
import { STAGE_IDS } from "#shared/games/raid/campaign/stages.ts";

function storing(text) {
  const items = new Map([["tablee.raid.campaign", text]]);
  vi.stubGlobal("localStorage", {
    getItem: (name) => items.get(name),
    setItem: (name, value) => items.set(name, value),
  });
  return () => JSON.parse(items.get("tablee.raid.campaign"));
}
afterEach(() => vi.unstubAllGlobals());

test("stars only grow, and a win opens the next Boss and all before it", () => {
  const stored = storing('{"laterBoss":2}');
  for (const stars of [2, 1, 0]) noteStars("thornjack", stars);
  noteStars("eclipsar", 0);
  expect(stored()).toEqual({ laterBoss: 2, thornjack: 2 });
  expect(STAGE_IDS.filter(isOpen)).toEqual(STAGE_IDS.slice(0, 4));
});

test.each(["{", "[3]", '{"gloopking":"3"}', '{"gloopking":-1}'])("%s is no progress", (text) => {
  storing(text);
  expect([starsAt("gloopking"), STAGE_IDS.filter(isOpen)]).toEqual([0, ["gloopking"]]);
});

test("two linked devices keep the best of each", () => {
  const merge = keepings["raid.campaign"];
  const both = merge({}, { gloopking: 1, thornjack: 2 }, { gloopking: 3, clatterclaw: 1 });
  expect(both).toEqual({ gloopking: 3, clatterclaw: 1, thornjack: 2 });
});
