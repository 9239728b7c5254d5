import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { LEVELS } from "#shared/engine/game.ts";
import { recite, trace } from "#shared/games/spell-master/bot/memory.ts";
import { SPELLS } from "#shared/games/spell-master/content/spells.ts";
import { spellNamed } from "#shared/games/spell-master/formula.ts";
import { spellMaster } from "#shared/games/spell-master/index.ts";
import { NO_WORDS } from "#shared/games/spell-master/move.ts";
import { OTHER_DRAWING, OTHER_WORD, screened } from "#shared/games/spell-master/strangers.ts";
import { readStroke } from "#shared/games/spell-master/wand/recogniser.ts";
import { pack } from "#shared/games/spell-master/wand/stroke.ts";
import { childStroke } from "./child.ts";

const isPrivate = (move) => spellMaster.private({ examiner: "automatic" }, move);

const SCRAWL = [0, 0, 90, 90, 0, 90, 90, 0, 45, 99, 45, 0];
const answer = (fields) => ({ type: "answer", ...NO_WORDS, stroke: [], ...fields });

test.each([
  ["Bogey face", OTHER_WORD],
  ["Lumos 💩💩💩", "Lumos"],
  ["Wingardium Leviosa BUM", "Wingardium Leviosa"],
  ["stupefix", "Stupéfix"],
])("a listed table refuses %j, and takes %j for the same mark", (typed, sent) => {
  for (const move of [
    answer({ formula: typed }),
    { type: "declare", ...NO_WORDS, formula: typed },
  ]) {
    expect(isPrivate(move)).toBe(true);
    expect(screened(move)).toEqual({ ...move, formula: sent });
    expect(isPrivate(screened(move))).toBe(false);
  }
  expect(spellNamed(sent)).toBe(spellNamed(typed));
});

test("a listed table refuses a drawing that is no spell's gesture", () => {
  for (const move of [answer({ stroke: SCRAWL }), { type: "cast", stroke: SCRAWL, ms: 900 }]) {
    expect(isPrivate(move)).toBe(true);
    expect(screened(move)).toEqual({ ...move, stroke: OTHER_DRAWING });
    expect(isPrivate(screened(move))).toBe(false);
  }
});

test("screening changes no gesture's mark, however clumsy the hand", () => {
  const chance = seeded("clumsy");
  const marks = SPELLS.map(({ id, gesture }) => {
    const stroke = pack(childStroke(gesture, chance, 2.5));
    return [stroke, screened(answer({ stroke })).stroke].map(
      (each) => readStroke(each, id) === "right",
    );
  });
  expect(new Set(marks.map(String))).toEqual(new Set(["true,true", "false,false"]));
});

test("a listed table takes a blank answer, and any bot's", () => {
  const chance = seeded("bots");
  const answers = SPELLS.flatMap(({ id }) =>
    LEVELS.map((level) =>
      answer({ ...recite(id, [id], level, chance), stroke: trace(id, "adult", level, chance) }),
    ),
  );
  expect([answer(), ...answers].filter(isPrivate)).toEqual([]);
});
