import { describe, expect, test } from "vitest";
import { margin } from "#shared/engine/contest.ts";
import { range, sum } from "#shared/engine/list.ts";
import * as library from "#shared/games/index.ts";

const { games, seeded } = library;
const { harmone, raid } = games;

function wreck(value) {
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    wreck(value[key]);
    value[key] = "wrecked";
  }
}

test("the package promises these names, and no others", () => {
  expect(Object.keys(library).sort()).toEqual(["games", "seeded"]);
  expect(Object.keys(harmone).sort().join(" ")).toBe(
    "actors choose content id imagine moves outcome play presets rules seats setup simulate view",
  );
});

describe.each(Object.values(games))("$id", (game) => {
  const { options } = game.presets[0];
  const seats = game.seats(options).min;

  test("a move can be tried on an imagined state, which stays as it was", () => {
    const chance = seeded(1);
    let state = game.setup(seats, chance, options);
    for (let count = 0; count < 40 && !game.outcome(state); count++) {
      const [seat] = game.actors(state);
      const view = game.view(state, seat);
      const guess = game.imagine(view, chance);
      const before = JSON.stringify(guess);
      const move = chance.pick(game.moves(view));
      expect(game.play(guess, seat, move, chance)).toHaveProperty("events");
      expect(JSON.stringify(guess)).toBe(before);
      ({ state } = game.play(state, seat, move, chance));
    }
  });

  test("a bot that wrecks all that it is given changes no game", () => {
    const play = (spoil) => {
      const bot = (view, { moves, bot, chance }) => {
        const move = bot("normal");
        const kept = structuredClone(move);
        spoil([view, moves, move]);
        Object.assign(chance, { drawn: spoil === wreck ? 0 : chance.drawn });
        return kept;
      };
      return game.simulate({ bots: Array(seats).fill(bot), games: 1, options });
    };
    const honest = play(() => undefined);
    expect(honest.finished).toBe(1);
    expect(play(wreck)).toEqual(honest);
  });
});

test("a bot gets its own seat's view, and the mover hears only its own secrets", () => {
  const chance = seeded(2);
  let state = harmone.setup(2, chance, { starters: ["ember", "tide"] });
  const [seat] = harmone.actors(state);
  const begun = harmone.play(state, seat, { type: "begin", first: true }, chance);
  state = begun.state;
  const seen = [];
  const spy = (view, { moves }) => seen.push(view) && moves[0];
  harmone.choose(spy, harmone.view(state, seat), chance);
  expect(seen).toEqual([harmone.view(state, seat)]);
  const { events } = harmone.play(state, seat, { type: "draw" }, chance);
  expect(events.filter(({ type }) => type === "drew")).toEqual([
    { type: "drew", seat, card: expect.any(String) },
  ]);
  expect(harmone.play(state, 1 - seat, { type: "draw" }, chance)).toEqual({
    refused: "not_your_turn",
  });
});

test("a chance that is left out is named at once, even where nothing would be drawn", () => {
  const state = harmone.setup(2, seeded(3));
  const view = harmone.view(state, 0);
  for (const call of [
    () => harmone.setup(2, harmone.presets[0].options),
    () => harmone.imagine(view),
    () => harmone.choose("normal", view),
    () => harmone.play(state, 0, harmone.moves(view)[0]),
  ]) {
    expect(call).toThrow(/needs a chance/);
  }
});

test("content and presets cannot be changed", () => {
  expect(() => wreck(harmone.content.cards)).toThrow(TypeError);
  expect(() => wreck(raid.presets)).toThrow(TypeError);
});

test.each([
  [{ bots: ["normal"] }, /takes 2 seats with these options, not 1/],
  [{ bots: ["normal", "clever"] }, /"clever" is not one of random/],
  [{ bots: ["normal", "normal"], games: 0 }, /games must be a whole number/],
  [{ bots: ["normal", "normal"], options: { cheat: 1 } }, /options.cheat: Unknown field/],
  [{ bots: ["normal", "normal"], preset: "printed" }, /options and swap, not preset/],
  [{ bots: [() => undefined, "normal"] }, /returned no move \(seat 0, move 1 of harmone/],
  [{ bots: [(_, { bot }) => bot("clever"), "normal"] }, /"clever" is not one of random/],
])("simulate refuses %j", (simulation, cause) => {
  expect(() => harmone.simulate(simulation)).toThrow(cause);
});

test("each bot has every seat in turn, and is credited with the wins of the seat that it had", () => {
  const sat = range(3).map(() => [0, 0, 0]);
  const bots = range(3).map((index) => (view, { bot }) => {
    if (view.phase.type === "enrol") sat[index][view.you]++;
    return bot(index === 1 ? "normal" : "random");
  });
  const report = games["spell-master"].simulate({ bots, games: 7 });
  expect(report.bots.map(({ seats }) => seats.map(({ games }) => games))).toEqual(sat);
  expect(sat).toEqual([
    [3, 2, 2],
    [2, 3, 2],
    [2, 2, 3],
  ]);
  expect(report.bots.map(({ wins }) => wins)).toEqual([0, 7, 0]);
  expect(report.wins).toEqual([2, 3, 2]);
});

test("a team's win counts for each of its bots, and a Boss's for the bot in that seat", () => {
  const bots = ["normal", "random"];
  const team = raid.simulate({ bots, games: 20 });
  expect(team.wonByAll).toBeGreaterThan(0);
  expect(team.bots.map(({ wins }) => wins)).toEqual([team.wonByAll, team.wonByAll]);
  const against = raid.simulate({ bots, games: 20, options: { bossSeat: true } });
  expect(against.wonByAll).toBe(0);
  expect(sum(against.bots.map(({ wins }) => wins))).toBe(20);
});

test("a margin covers the true rate at least 95 times in 100, even near 0", () => {
  const count = 40;
  for (const truth of [0.01, 0.1, 0.3, 0.5, 0.97]) {
    let likelihood = (1 - truth) ** count;
    let covered = 0;
    for (const wins of range(count + 1)) {
      if (Math.abs(wins / count - truth) <= margin(wins / count, count)) covered += likelihood;
      likelihood *= ((count - wins) / (wins + 1)) * (truth / (1 - truth));
    }
    expect(covered).toBeGreaterThan(0.95);
  }
  expect(margin(0.5, 100)).toBeCloseTo(0.0962, 4);
});
