import { expect, test } from "vitest";
import { client } from "#client/games/aelwyn/index.ts";
import { chaptersFor } from "#client/games/aelwyn/narration/rules.ts";
import { Replay } from "#client/shell/replay/replay.ts";
import { language } from "#client/ui/language.ts";
import { range } from "#shared/engine/list.ts";
import { heardBy } from "#shared/engine/step.ts";
import { storedFixtures } from "#test/fixtures/stored.ts";
import { traceGame } from "#test/rules/laws/trace.ts";
import { audit } from "../audits/aelwyn.ts";
import { Siege, STANDARD } from "./siege.ts";

const { game } = client;
const TABLES = [{}, ...game.presets.map(({ options }) => options)];
const trace = (level, seed) => {
  const options = TABLES[seed % TABLES.length];
  return traceGame(game, audit, { options, seats: 1 + (seed % 3), level, seed: `client ${seed}` });
};
const sceneOf = (view) => ({
  view,
  you: view.you,
  names: ["Ana", "Bo", "Cy"],
  actors: [],
  outcome: null,
});
const GARBLED = /undefined|null|NaN|object|false|_/;

const steps = range(60).flatMap((seed) =>
  trace("random", seed).positions.map(({ state, move, played }) => ({
    move,
    before: game.view(state, 0),
    events: heardBy(played.step.told, 0),
  })),
);
const advised = range(45).flatMap((seed) =>
  trace("normal", seed).positions.map(({ state, seat, move }) => ({
    move,
    view: game.view(state, seat),
  })),
);

test.each(["en", "fr"])("every event, status, hint and position has words in %s", (tongue) => {
  language.value = tongue;
  const said = new Set();
  const told = new Set();
  for (const { move, before, events } of steps) {
    const scene = sceneOf(before);
    said.add(client.status(scene)).add(client.advise(move, scene).what);
    if (move.type === "wave") said.add(client.describe(scene));
    for (const event of events) {
      const sentence = client.tell(event, scene);
      if (sentence === null) continue;
      said.add(sentence);
      told.add(event.type);
    }
  }
  expect([...said].filter((text) => !text || GARBLED.test(text))).toEqual([]);
  if (tongue === "fr") expect([...said].filter((text) => /'| [!?:]/.test(text))).toEqual([]);
  expect(told.size).toBe(34);
});

test("the log and the status line say the same of every throw while the die is rolling", () => {
  language.value = "en";
  const scene = { view: steps[0].before, you: 0, names: ["Ana"], actors: [], outcome: null };
  const throws = steps.flatMap(({ events }) => events.filter(({ type }) => type === "thrown"));
  expect(throws.some(({ face }) => face === null)).toBe(true);
  expect(throws.some(({ face, strikes }) => face && strikes.length > 0)).toBe(true);
  const said = throws.flatMap((thrown) => {
    const event = { ...thrown, hero: "tank" };
    const view = client.during(scene.view, event);
    return [client.tell(event, scene), client.status({ ...scene, view })];
  });
  expect([...new Set(said)]).toEqual([
    "The Tank throws with closed eyes.",
    "The Tank throws blind…",
  ]);
});

test.each(["en", "fr"])(
  "every move of a normal bot is a hint with a reason and a light, in %s",
  (tongue) => {
    language.value = tongue;
    const hints = advised.map(({ move, view }) => client.advise(move, sceneOf(view)));
    const said = [...new Set(hints.flatMap(({ what, why }) => [what, why]))];
    expect(said.filter((text) => !text.endsWith(".") || GARBLED.test(text))).toEqual([]);
    if (tongue === "fr") expect(said.filter((text) => /'| [!?:]/.test(text))).toEqual([]);
    expect(hints.filter(({ point }) => point.length === 0)).toEqual([]);
    expect(new Set(advised.map(({ move }) => move.type)).size).toBe(game.move.options.length);
  },
);

test("a hint gives the figures of its move, and lights its hexagon", () => {
  language.value = "en";
  const view = new Siege(STANDARD).roll(10).do("roll").view(0);
  expect(client.advise({ type: "place", hex: 4 }, sceneOf(view))).toEqual({
    what: "Put the die on Fight B2.",
    why: "The die counts double there. The attack rises to 20, and the damage to expect goes from 4.5 to 2.8.",
    point: ['[data-hex="4"]', '[data-sure="4"] > .tt-sure'],
  });
});

test("no hint tells of a face-down plaque", () => {
  const secret = advised.filter(({ view }) => view.possessed && !view.exposed);
  expect(secret.length).toBeGreaterThan(50);
  for (const { move, view } of secret) {
    expect(client.advise(move, sceneOf(view))).toEqual(
      client.advise(move, sceneOf({ ...view, possessed: null })),
    );
  }
});

test("the rules page is true to a table's options", () => {
  language.value = "en";
  const page = (options, seats) =>
    JSON.stringify(chaptersFor(new Siege({ ...options, seats }).state));
  expect(page(STANDARD, 1)).toMatch(
    /Anyone may rest.*At 10 cracks.*Every 10 points.*House rule: round 2/,
  );
  expect(page(STANDARD, 2)).toContain("At 15 cracks");
  expect(page({}, 4)).toMatch(/Someone must roll.*Every 5 points.*must then fire.*from 12 plaques/);
});

test.each(["en", "fr"])(
  "a record of the first release is shown at every position, in %s",
  (tongue) => {
    language.value = tongue;
    const { record } = storedFixtures().find(({ name }) => name.endsWith("aelwyn-rules-1.json.gz"));
    const replay = new Replay(game, record);
    expect(replay.last).toBeGreaterThan(20);
    for (const position of range(replay.last)) {
      let { view } = replay.snapshot(position, 0);
      for (const event of replay.events(position + 1, 0)) {
        view = client.during(view, event);
        const scene = sceneOf(view);
        expect(
          [client.tell(event, scene), client.status(scene), client.describe(scene)].join(" "),
        ).not.toMatch(GARBLED);
      }
      const { white, black, cracks, round } = replay.snapshot(position + 1, 0).view;
      expect(view).toMatchObject({ white, black, cracks, round });
    }
  },
);
