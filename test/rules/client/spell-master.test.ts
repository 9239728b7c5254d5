import { expect, test } from "vitest";
import { client } from "#client/games/spell-master/index.ts";
import { language } from "#client/ui/language.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { SPELLS } from "#shared/games/spell-master/content/spells.ts";
import { positionsOf } from "#test/fixtures/positions.ts";
import { expectOwnPictures } from "./own-pictures.ts";

const { game } = client;
const names = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"];

test("every spell has a picture of its own", () => {
  expectOwnPictures(
    "client/games/spell-master/spell-master.art",
    SPELLS.map(({ id }) => id),
  );
});

test.each(["en", "fr"])(
  "no status and no hint, which are read aloud, holds an answer (%s)",
  (tongue) => {
    language.value = tongue;
    const answers = SPELLS.flatMap(({ formula, definition }) => [
      formula[tongue],
      definition[tongue],
    ]);
    const said = new Set();
    const kinds = new Set();
    for (const preset of game.presets) {
      for (const examiner of ["automatic", "jury"]) {
        const options = { ...optionsOf(game, preset), examiner };
        for (const { state, seat, view, move } of positionsOf(game, "aloud", { options })) {
          const scene = { view, you: seat, actors: [seat], names, outcome: null };
          const advice = client.advise(move, scene);
          said.add(client.status(scene)).add(`${advice?.what} ${advice?.why}`);
          said.add(client.status({ ...scene, view: game.view(state, null), you: null }));
          kinds.add(move.type);
        }
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining(["handIn", "answer", "arm", "cast"]));
    expect([...said].filter((line) => answers.some((answer) => line.includes(answer)))).toEqual([]);
  },
);
