import { expect, test } from "vitest";
import { client } from "#client/games/hogwarts/year/index.tsx";
import { chaptersFor } from "#client/games/hogwarts/year/narration/table-rules.ts";
import { language } from "#client/ui/language.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { playOut } from "#shared/engine/self-play.ts";
import { hogwarts } from "#shared/games/hogwarts/year/index.ts";
import { expectReleasedRecordShown } from "#test/rules/client/released-record.ts";
import { before, casting, walking, year } from "./story.ts";

const NAMES = ["Ana", "Bo", "Cy", "Di", "Ed"];
const SENTENCE = /^(?!.*(undefined|null|NaN|Infinity))\S.*[.!]$/u;
const [standard, gentle, printed] = hogwarts.presets.map((each) => optionsOf(hogwarts, each));

const hint = (view, move) =>
  client.advise(move, { view, you: view.you, actors: [view.you], names: NAMES, outcome: null });

test.each([
  [standard, 4],
  [{ ...printed, mode: "adult", dodge: true }, 4],
  [{ ...gentle, teams: "threes" }, 5],
])("each of a normal bot's moves is a whole hint in both languages, with %j", (options, seats) => {
  const advised = (view, { bot }) => {
    const move = bot("normal");
    for (const tongue of ["fr", "en"]) {
      language.value = tongue;
      const { what, why, point } = hint(view, move);
      if (!SENTENCE.test(what) || !SENTENCE.test(why) || !point[0] || /undefined/.test(point))
        expect.fail(JSON.stringify({ move, what, why, point }));
    }
    return move;
  };
  const { outcome } = playOut(hogwarts, {
    options,
    levels: Array(seats).fill(advised),
    seed: "why",
  });
  expect(outcome.reason).toBe("house_cup");
});

test("a hint names what a move brings, and lights its square or its card", () => {
  language.value = "en";
  const hero = { sheet: "harry", square: "clock-tower", missions: [6], life: 40 };
  const story = year([hero, "ron"]).lay("8.7", "fang").lay("10.10", "diary").dice(1, 2);
  expect(hint(story.view(0), walking(["8.5", "gryffindor-tower", "8.7"], ["fang"]))).toMatchObject({
    why: "Mission 6 needs it: Basilisk fang. Next, for mission 6: Tom Riddle’s diary, 5\u00a0squares further.",
    point: [
      ".do-cancel",
      ".do-back",
      ".do-rethink",
      '.hw-lit[data-square="8.7"]',
      expect.stringMatching(/8\.7.* \.do-go$/),
      expect.stringMatching(/8\.7.*fang.* \.do-reroute$/),
    ],
  });
  const fight = before(6, { life: 9, hand: ["ageing"] }).attempt(6);
  const { why, point } = hint(fight.view(0), casting("ageing"));
  expect(why).toBe("It takes 4 life with no roll, of the 9 that you must take.");
  expect(point).toEqual([
    ".do-cancel",
    ".do-back",
    ".do-rethink",
    '.hw-satchel .lit[data-id="ageing"]',
    ".tt-close-up .primary",
  ]);
});

test("the rules page is true to a table's options", () => {
  language.value = "en";
  const [first, second, third] = [standard, gentle, printed].map(chaptersFor);
  expect(first.goal.text[0]).toMatch(/3\smissions and more than 320/);
  expect([first, second, third].map(({ house }) => house.points.length)).toEqual([2, 2, 0]);
  expect(third.fights.points.join()).toContain("can answer an attack");
  expect(chaptersFor({ ...printed, corrected: false }).fights.points.join()).not.toContain(
    "answer",
  );
});

test("the first release's record is shown at every position", () => {
  expectReleasedRecordShown(client, ({ pupils, teams, lying }) => ({
    pupils: pupils.map(({ square, life }) => ({ square, life })),
    points: teams.map(({ points }) => points),
    lying,
  }));
});
