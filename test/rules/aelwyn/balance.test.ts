// Loose versions of the scorecard's figures.
import { parse } from "valibot";
import { expect, test } from "vitest";
import { optionsOf } from "#shared/engine/presets.ts";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import { heroesWin, hunchesRight, possessedIn, watchAll } from "#test/bench/scorecard/aelwyn.ts";
import { easyLength, exampleBot } from "#test/bench/scorecard/figures.ts";

const thiefAlone = await exampleBot("thief-alone");
const played = (player, games, options = optionsOf(aelwyn)) =>
  watchAll(aelwyn, options, player, { seats: 4, games, seed: "balance", hunches: true });

test("the first preset is mostly won by thought, and mostly has a traitor, whom its play gives away", () => {
  const normal = played("normal", 120);
  expect(heroesWin(normal)).toBeGreaterThan(55);
  expect(heroesWin(normal)).toBeLessThan(85);
  expect(heroesWin(played("strong", 120))).toBeGreaterThan(heroesWin(normal));
  expect(heroesWin(played("random", 60))).toBeLessThan(15);
  expect(possessedIn(normal)).toBeGreaterThan(50);
  const [read, guessed] = hunchesRight(normal);
  expect(read).toBeGreaterThan(guessed + 10);
}, 60_000);

test("leaving it all to the Thief wins with the default options, and not under the siege", () => {
  expect(heroesWin(played(thiefAlone, 40, parse(aelwyn.options, {})))).toBeGreaterThan(85);
  expect(heroesWin(played(thiefAlone, 40))).toBeLessThan(40);
}, 60_000);

test.each(aelwyn.presets)(
  "easy bots finish $id within five times the moves of normal ones",
  (preset) => {
    for (const seats of [1, 2]) {
      const run = { options: optionsOf(aelwyn, preset), seats, games: 60, seed: "easy" };
      expect(easyLength(aelwyn, run)).toBeLessThan(4);
    }
  },
  60_000,
);
