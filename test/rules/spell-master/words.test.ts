import { afterEach, expect, test } from "vitest";
import { advise } from "#client/games/spell-master/narration/advice.ts";
import { ending } from "#client/games/spell-master/narration/ending.ts";
import { describe } from "#client/games/spell-master/narration/position.ts";
import { status } from "#client/games/spell-master/narration/status.ts";
import { tell } from "#client/games/spell-master/narration/story.ts";
import { rulesWords } from "#client/games/spell-master/words/rules.ts";
import { Replay } from "#client/shell/replay/replay.ts";
import { language } from "#client/ui/language.ts";
import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { spellMaster } from "#shared/games/spell-master/index.ts";
import { Story } from "#test/fixtures/scripted.ts";
import { storedFixtures } from "#test/fixtures/stored.ts";
import { examination, LEVIOSA, Lesson } from "./lesson.ts";

const NAMES = ["Ana", "Bo", "Cy", "Di"];
const WHOLE = expect.stringMatching(/^(?!.*(undefined|NaN|Infinity|null))\S/);
const ANSWERS = ["answer", "declare", "cast"];

afterEach(() => {
  language.value = "en";
});

function hintIn(game) {
  const [you] = game.actors;
  const view = game.view(you);
  const move = spellMaster.bot(view, "normal", seeded("hint"));
  return advise(move, { view, you, names: NAMES });
}

test.each(["en", "fr"])(
  "in %s, every move but an answer has a hint, a reason and a light",
  (tongue) => {
    language.value = tongue;
    const hinted = new Set();
    for (const preset of spellMaster.presets) {
      const game = new Story(spellMaster, optionsOf(spellMaster, preset), 4);
      const chance = seeded(preset.id);
      while (!game.outcome) {
        const [you] = game.actors;
        const scene = { view: game.view(you), you, names: NAMES };
        const move = spellMaster.bot(scene.view, "normal", chance);
        const advice = advise(move, scene);
        const point = "spell" in move || move.type === "endTurn" ? [WHOLE, WHOLE] : [WHOLE];
        const byHand = "spell" in move ? true : undefined;
        if (ANSWERS.includes(move.type)) expect(advice).toBeNull();
        else expect(advice).toEqual({ what: WHOLE, why: WHOLE, point, byHand });
        if (advice) hinted.add(move.type);
        for (const event of game.play(move).events()) expect(tell(event, scene)).toEqual(WHOLE);
      }
    }
    expect([...hinted].sort()).toEqual(["arm", "draw", "endTurn", "enrol", "handIn", "walk"]);
    expect(hintIn(examination(["adult", "adult"]).answer([]))).toEqual({
      what: WHOLE,
      why: WHOLE,
      point: [".sm-move-retry"],
    });
  },
);

test("a hint lights a square on the advised way, where a tap on its end would cut it short", () => {
  const game = new Lesson(["firstCycle", "adult"], { honours: true });
  game.place(0, { hand: [LEVIOSA, "lumos", "nox", "accio", "protego"], square: 2 });
  game.state.medals = [{ square: 7, points: 3 }];
  expect(hintIn(game)).toEqual({
    what: "Head for: Book (Gryffindor), by way of: Flagstone (centre).",
    why: "This turn’s whole walk gathers 10\u00a0years. It ends under a medal, where honours add 3\u00a0points.",
    point: ['[data-square="36"]'],
  });
});

test("the rules page speaks only of the rules in force", () => {
  const page = (options) =>
    JSON.stringify(rulesWords.value.chapters(optionsOf(spellMaster, { options })));
  for (const [option, words] of [
    ["finishRound", "played to its end"],
    ["corrected", "a third element"],
    ["corrected", "nobody wins"],
  ]) {
    expect(page({ [option]: true })).toContain(words);
    expect(page({})).not.toContain(words);
  }
});

test.each(["en", "fr"])("the released record is put into %s at every position", (tongue) => {
  language.value = tongue;
  const { record } = storedFixtures().find(({ name }) => name.includes("spell-master-rules-1"));
  const replay = new Replay(spellMaster, record);
  for (const position of range(replay.last + 1)) {
    const scene = { ...replay.snapshot(position, 0), names: NAMES.slice(0, 2) };
    const told = replay.events(position, 0).map((event) => tell(event, scene));
    for (const words of [status(scene), describe(scene), ...told]) expect(words).toEqual(WHOLE);
  }
  const end = { ...replay.snapshot(replay.last, 0), names: NAMES.slice(0, 2) };
  expect(ending(end, end.outcome).lines).toEqual(
    range(2).map(() => ({ label: WHOLE, value: WHOLE })),
  );
});
