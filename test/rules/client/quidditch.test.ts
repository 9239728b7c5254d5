import { expect, test } from "vitest";
import { client } from "#client/games/hogwarts/quidditch/index.tsx";
import { language } from "#client/ui/language.ts";
import { range } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { traceGame } from "#test/rules/laws/trace.ts";
import { BG1, fly, PG1, position } from "#test/rules/quidditch/pitch.ts";
import { audit } from "../audits/quidditch.ts";
import { expectReleasedRecordShown, SENTENCE } from "./released-record.ts";

const { game } = client;
const names = ["Ana", "Bo"];

const adviceOn = (state, you, move) =>
  client.advise(move, { view: game.view(state, you), you, actors: [you], names, outcome: null });

test.each(["en", "fr"])("every hint has its words, a reason and a light (%s)", (tongue) => {
  language.value = tongue;
  const kinds = new Set();
  for (const seed of range(12)) {
    const run = { options: optionsOf(game), seats: 2, level: "normal", seed: `hints ${seed}` };
    for (const { state, seat, move } of traceGame(game, audit, run).positions) {
      const { what, why, point } = adviceOn(state, seat, move);
      expect(what).toMatch(SENTENCE);
      expect(why).toMatch(SENTENCE);
      expect(point).not.toEqual([]);
      kinds.add(move.type);
    }
  }
  expect(kinds.size).toBe(game.move.options.length);
});

test.each([
  [{}, fly(PG1, 4, 2), "The Quaffle is loose, and picking it up is free."],
  [{ quaffle: [3, 2] }, fly(PG1, 7, 1), "From there you can shoot this turn."],
  [
    { quaffle: [3, 2], actions: 1 },
    fly(PG1, 4, 2),
    "No shot is in reach. This leaves 3 rows to go.",
  ],
  [{}, fly(BG1, 2, 0), "A hit from there has a 42% chance of a knock-out."],
])("a hint's reason is that of the position (%#)", (arranged, move, why) => {
  language.value = "en";
  expect(adviceOn(position(arranged).state, 0, move).why.replaceAll("\u00a0", " ")).toBe(why);
});

test.each([{}, { quaffle: [3, 2] }])("with no action left, none is asked for (%j)", (arranged) => {
  language.value = "en";
  const view = game.view(position({ ...arranged, actions: 0 }).state, 0);
  expect(client.status({ view, you: 0, actors: [0], names, outcome: null })).toBe(
    "No action is left: your turn ends.",
  );
});

test("the released record is shown and told at every position", () => {
  expectReleasedRecordShown(client, ({ match }) => match?.squares);
});
