import { afterAll, expect, test } from "vitest";
import { client } from "#client/games/hogwarts/voldemort/index.tsx";
import { language } from "#client/ui/language.ts";
import { range } from "#shared/engine/list.ts";
import { heardBy } from "#shared/engine/step.ts";
import { audit } from "#test/rules/audits/voldemort.ts";
import { traceGame } from "#test/rules/laws/trace.ts";

const { game } = client;
const traces = range(8).map((seed) => {
  const options = seed < 2 ? {} : game.presets[0].options;
  return traceGame(game, audit, { options, seats: 4, level: "normal", seed: `words ${seed}` });
});
const sceneOf = (view) => ({
  view,
  you: 1,
  actors: [],
  names: ["A", "B", "C", "D"],
  outcome: null,
});
const RAW = /undefined|null|NaN|\[object|\d\.\d|-tower|-token/;

const initial = language.value;
afterAll(() => {
  language.value = initial;
});

test.each(["en", "fr"])("whole games are played back and told in %s, with no raw id", (tongue) => {
  language.value = tongue;
  const said = new Set();
  for (const { positions, last } of traces) {
    for (const { state, move, played } of positions) {
      let view = game.view(state, 1);
      const { what, why } = client.advise(move, sceneOf(game.view(state, game.actors(state)[0])));
      said.add(what).add(why);
      for (const event of heardBy(played.step.told, 1).slice(0, -1)) {
        view = client.during(view, event);
        said.add(client.status(sceneOf(view)));
      }
      const scene = sceneOf(game.view(played.state, 1));
      for (const event of heardBy(played.step.told, 1)) {
        const rolledNothing = event.type === "dodged" && event.dodges.length === 0;
        if (rolledNothing) expect(client.tell(event, scene)).toBeNull();
        else said.add(client.tell(event, scene));
      }
      said.add(client.status(scene));
    }
    const scene = sceneOf(game.view(last, 1));
    said.add(client.describe(scene)).add(client.ending(scene, game.outcome(last)).why);
  }
  expect(said.size).toBeGreaterThan(300);
  expect([...said].filter((text) => !text || RAW.test(text))).toEqual([]);
});
