import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { sum } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { isShutIn } from "#shared/games/hogwarts/quidditch/bot/outlook.ts";
import { throwsOf } from "#shared/games/hogwarts/quidditch/bot/search.ts";
import { quidditch } from "#shared/games/hogwarts/quidditch/index.ts";
import { againstNormal, easyLength, seatShares, TARGETS } from "#test/bench/scorecard/figures.ts";
import { BG1, BG2, BS1, BS2, fly, PG1, PG2, PG3, PS1, PS2, PS3, position } from "./pitch.ts";

const run = { options: optionsOf(quidditch), seats: 2, seed: "quick" };

test("neither seat is favoured", () => {
  for (const share of seatShares(quidditch, { ...run, games: 400 })) {
    expect(Math.abs(share - 1)).toBeLessThan(0.15);
  }
});

test("strong beats normal", () => {
  expect(againstNormal(quidditch, { ...run, player: "strong", games: 120 }).own).toBeGreaterThan(
    54,
  );
}, 60_000);

test.each([{ corrected: false }, { corrected: true }])("easy bots finish with %j", (options) => {
  expect(easyLength(quidditch, { ...run, options, games: 60 })).toBeLessThan(TARGETS.easyLength[1]);
});

test("the search weighs a Bludger's outcomes as the dice do", () => {
  const { match } = position({}).play(fly(BG1, 2, 0)).state;
  const throws = throwsOf(match, { type: "beat", direction: "up" });
  const knockOuts = throws.filter(({ dice }) => dice.length > 1 && dice.at(-1) === 1);
  expect(sum(throws.map(({ odds }) => odds))).toBeCloseTo(1);
  // A chaser is three squares away, and a beater five.
  expect(knockOuts.map(({ odds }) => odds)).toEqual([4 / 6 / 2, 2 / 6 / 4]);
});

test.each(["normal", "strong"])("%s bots play their way out of a scrum", (level) => {
  const story = position({
    quaffle: [1, 0],
    pieces: {
      ...{ [PG1]: [1, 0], [BG1]: [1, 1], [BG2]: [2, 0], [PG2]: null, [PG3]: null },
      ...{ [PS1]: [3, 0], [PS2]: [1, 2], [PS3]: null, [BS1]: [2, 1], [BS2]: null },
    },
  });
  expect(isShutIn(story.state.match)).toBe(true);
  const chance = seeded("scrum");
  for (let moves = 0; moves < 400 && !story.outcome; moves++) {
    story.play(quidditch.bot(story.view(story.actors[0]), level, chance));
  }
  expect(story.outcome).not.toBeNull();
});
