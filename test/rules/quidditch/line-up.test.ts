import { expect, test } from "vitest";
import { quidditch } from "#shared/games/hogwarts/quidditch/index.ts";
import { freeSquares, usualLineUp } from "#shared/games/hogwarts/quidditch/line-up.ts";
import { opposite, squareAt } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { Story } from "#test/fixtures/scripted.ts";
import { BG1, fly, GG, kickOff, PG1, PS1 } from "./pitch.ts";

const opening = () =>
  new Story(quidditch, { corrected: true }, 2)
    .play({ type: "house", house: "gryffindor" })
    .play({ type: "house", house: "slytherin" });

/** The keeper, the beaters, then the chasers, each as its row and column. */
const placed = (text) => ({
  type: "lineUp",
  squares: text.split(" ").map(([row, column]) => squareAt(Number(row), Number(column))),
});

test("each side places its players, and then comes the toss", () => {
  const story = opening();
  const home = placed("01 11 12 20 31 33");
  const away = { type: "lineUp", squares: placed("03 10 13 21 22 23").squares.map(opposite) };
  expect([story.actors, story.refusal(fly(PG1, 4, 2))]).toEqual([[0], "not_now"]);
  expect(story.play(home).actors).toEqual([1]);
  expect(story.refusal(home)).toBe("bad_line_up");
  story.roll(2, 5, 3, 4).play(away);
  expect(story.state.match).toMatchObject({
    squares: [...home.squares, ...away.squares],
    phase: { type: "actions" },
    turn: 1,
    actions: 7,
  });
  expect(story.refusal(away)).toBe("not_now");
});

test("the move on offer is the usual line-up, with which the rulebook's match replays", () => {
  const story = opening();
  story.play(story.moves()[0]).roll(6, 1, 4, 6).play(story.moves()[0]);
  expect(story.state.match).toEqual(kickOff(4, 6).state.match);
});

test.each([
  ["a keeper out of its zone", "12 10 14 32 34 22"],
  ["a keeper off the pitch", "00 10 14 32 34 22"],
  ["a beater off its line", "02 20 14 32 34 22"],
  ["a chaser on the beaters' line", "02 10 14 12 34 22"],
  ["a chaser on the halfway line", "02 10 14 42 34 22"],
  ["two players on one square", "02 10 14 32 32 22"],
])("%s is refused", (_name, text) => {
  expect(opening().refusal(placed(text))).toBe("bad_line_up");
});

test("a player may be moved to any free square of its own rows", () => {
  const free = (side, piece) => freeSquares(usualLineUp(side), piece).length;
  expect([free(0, GG), free(0, BG1), free(0, PG1), free(1, PS1)]).toEqual([2, 3, 7, 7]);
});

test("without the corrected rulings nobody is asked", () => {
  expect(kickOff(4, 6).refusal(placed("02 10 14 32 34 22"))).toBe("not_now");
});
