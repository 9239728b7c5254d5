import { describe, expect, test } from "vitest";
import { advance } from "#shared/engine/advance.ts";
import { seeded } from "#shared/engine/chance.ts";
import { check } from "#shared/engine/check.ts";
import { quietStep } from "#shared/engine/step.ts";
import { GAMES } from "#shared/games/registry.ts";
import { recordSchema } from "#shared/protocol/record.ts";
import { wholeRecord } from "#shared/table/record.ts";
import { verify } from "#shared/table/verify.ts";
import { nearly, samples, spoilt } from "#test/fixtures/arbitrary.ts";
import { rehearse } from "#test/fixtures/rehearsal.ts";
import { jsonSchemaOf } from "../../../worker/api/json-schema.ts";

describe.each([...GAMES.keys()])("%s", (id) => {
  const game = GAMES.get(id);

  test("any move near its schema is refused, or leaves a game that can go on", () => {
    const states = [];
    rehearse(game, {
      level: "random",
      most: 400,
      changed: (_before, { table: { state, status } }) =>
        status === "playing" && states.push(state),
    });
    const chance = seeded("fuzz");
    let accepted = 0;
    for (const move of samples(nearly(jsonSchemaOf(game.move), 40), 3000)) {
      const state = chance.pick(states);
      const { state: next } = advance(
        game,
        state,
        chance.pick(game.actors(state)),
        move,
        quietStep(chance),
      );
      if (!next) continue;
      accepted++;
      const [actor] = game.actors(next);
      const goesOn =
        actor === undefined
          ? game.outcome(next) !== null
          : game.moves(game.view(next, actor)).length > 0;
      expect(goesOn, JSON.stringify(move)).toBe(true);
    }
    expect(accepted).toBeGreaterThan(10);
  });

  test("any options near its schema are refused, or set up a game that takes moves", () => {
    const valid = samples(nearly(jsonSchemaOf(game.options), 40), 60).filter(
      (options) => "value" in check(game.options, options),
    );
    expect(valid.length).toBeGreaterThan(0);
    for (const options of valid)
      expect(rehearse(game, { options, level: "random", most: 12 }).moves.length).toBeGreaterThan(
        0,
      );
  });
});

test("a record spoilt anywhere gets a verdict, and never an exception", () => {
  const game = GAMES.get("raid");
  const verdicts = samples(spoilt(wholeRecord(rehearse(game).keeper.record())), 400).map(
    (record) => {
      const checked = check(recordSchema, record);
      return "problem" in checked ? "unreadable" : verify(game, checked.value).result;
    },
  );
  expect(verdicts).toEqual(expect.arrayContaining(["unreadable", "failed"]));
  expect({}.polluted).toBeUndefined();
});
