import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { LISTINGS } from "#client/games/registry.ts";
import { stepsOf } from "#client/shell/ending/podium.tsx";
import { honoursOf, summarise } from "#client/shell/ending/summary.ts";
import { Replay } from "#client/shell/replay/replay.ts";
import { withWords } from "#client/ui/area.ts";
import { digest } from "#shared/engine/chance.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { GAMES } from "#shared/games/registry.ts";
import { wholeRecord } from "#shared/table/record.ts";
import { keyOf, rehearse } from "#test/fixtures/rehearsal.ts";

const NAMES = ["Zoé", "Max", "Inès", "Léo"];

async function reviewed(id, keeper) {
  const client = await withWords(LISTINGS.find((listing) => listing.id === id).load());
  const review = await client.review();
  const replay = new Replay(client.game, wholeRecord(keeper.record()));
  const names = NAMES.slice(0, keeper.table.seats.length);
  return { client, review, ...(await summarise(review, replay, names)) };
}

const presets = [...GAMES.values()].flatMap((game) =>
  game.presets.map((preset) => [game.id, preset.id, game, optionsOf(game, preset)]),
);

test.each(presets)(
  "%s, %s: everyone did something, and the chart moves",
  async (id, _, game, options) => {
    const { keeper } = rehearse(game, { seed: "review", options });
    const { client, review, honours, readings, climax } = await reviewed(id, keeper);
    for (const honour of honours)
      expect(honour.feat.says(honour.total)).not.toMatch(/NaN|undefined|^$/);
    expect(new Set(readings.map((moment) => moment.map(({ name }) => name).join())).size).toBe(1);
    expect(readings.flat().every(({ value }) => Number.isFinite(value))).toBe(true);
    expect(new Set(readings.map((moment) => JSON.stringify(moment))).size).toBeGreaterThan(1);
    expect(client.tell(climax.event, climax.scene)).toMatch(/\p{L}/u);
    expect(render(h(review.Climax, climax))).toMatch(/<svg/);
  },
  60_000,
);

test("a move that was taken back earns nothing", async () => {
  const game = GAMES.get("harmone");
  const { keeper } = rehearse(game, { most: 0 });
  const send = (seat, command) => keeper.submit(digest(keyOf(seat)), command, 0);
  let undone = 0;
  const { moves, keeper: straight } = rehearse(game);
  for (const { seat, command } of moves) {
    const play = () => send(seat, { ...command, n: keeper.table.seats[seat].n });
    play();
    if (send(seat, { type: "undo" }).error) continue;
    send(1 - seat, { type: "answerUndo", accept: true });
    undone++;
    play();
  }
  expect(undone).toBeGreaterThan(3);
  const [twice, once] = [await reviewed("harmone", keeper), await reviewed("harmone", straight)];
  expect(twice.honours).toEqual(once.honours);
  expect(twice.readings).toEqual(once.readings);
});

test("each seat gets a feat of its own, and first one that it leads", () => {
  const feats = ["damage", "healing", "turns"];
  const totals = [
    [900, 800, 100, 0],
    [30, 0, 60, 0],
    [5, 5, 5, 0],
  ];
  expect(honoursOf(feats, totals, 4)).toEqual([
    { feat: "damage", total: 900 },
    { feat: "turns", total: 5 },
    { feat: "healing", total: 60 },
    null,
  ]);
  expect(honoursOf(["damage"], [[2, 1]], 2)).toEqual([
    { feat: "damage", total: 2 },
    { feat: "damage", total: 1 },
  ]);
});

test("winners stand highest whatever their score, and equals share a step", () => {
  expect(stepsOf(5, [1], [9, 4, 7, 7, 2])).toEqual([[1], [0], [2, 3]]);
  expect(stepsOf(3, [0, 1, 2], null)).toEqual([[0, 1, 2]]);
  expect(stepsOf(2, [], null)).toEqual([[0, 1]]);
});
