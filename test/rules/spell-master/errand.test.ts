import { expect, test } from "vitest";
import {
  errandOf,
  isPromising,
  paysHonours,
  yearsLacking,
} from "#client/games/spell-master/hall/errand.ts";
import { BOOK, LEVIOSA, Lesson } from "./lesson.ts";

test("a player is sent for a card, then for years, then to a book or a wand", () => {
  const game = new Lesson(["firstCycle", "adult"]).place(0, { hand: ["accio"] });
  const errand = () => errandOf(game.view(0));
  expect(errand()).toBe("findCard");
  game.place(0, { hand: ["accio", LEVIOSA] });
  expect([errand(), yearsLacking(game.view(0))]).toEqual(["findYears", 2]);
  game.walk(2, 1);
  expect(errand()).toBe("findDesk");
  game.walk(31);
  expect(errand()).toBe("handIn");
  game.walk(30, 33, 32, 35);
  expect(errand()).toBe("endTurn");
});

test("with honours, a player who could sit an exam is told of the years, then of the medals", () => {
  const game = new Lesson(["firstCycle", "adult"], { honours: true });
  game.state.medals = [{ square: 34, points: 3 }];
  const errandWith = (years, square) =>
    errandOf(game.place(0, { years, square, hand: [LEVIOSA] }).view(0));
  expect([errandWith(8, BOOK), errandWith(9, BOOK), errandWith(9, 34)]).toEqual([
    "saveUp",
    "findMedal",
    "handIn",
  ]);
  const pays = (years, path) => paysHonours(game.place(0, { years, square: 5 }).view(0), path);
  expect([pays(6, [34]), pays(6, [8, 34]), pays(20, [6, BOOK])]).toEqual([false, true, false]);
});

test("an adult is guided by the round in which the exam will be sat", () => {
  const errandAt = (level) =>
    errandOf(
      new Lesson([level, "adult"], { round: 4 })
        .place(0, { square: BOOK, years: 2, hand: [LEVIOSA] })
        .view(0),
    );
  expect([errandAt("firstCycle"), errandAt("adult")]).toEqual(["handIn", "findCard"]);
});

test("a square shines if the walk to it pays for an exam, or gives the card that is lacking", () => {
  const game = new Lesson(["firstCycle", "adult"]).place(0, { hand: [LEVIOSA] });
  const walks = { poorWand: [3, 4], richWand: [2, 1, 31], house: [3, 4, 10, 11, 9] };
  const shining = () => Object.keys(walks).filter((name) => isPromising(game.view(0), walks[name]));
  expect(shining()).toEqual(["richWand"]);
  game.place(0, { hand: [] });
  expect(shining()).toEqual(["house"]);
});

test("a square where a duel must be paid for promises no exam", () => {
  const game = new Lesson(["firstCycle", "adult"], { round: 4 }).place(0, { hand: [LEVIOSA] });
  expect(isPromising(game.view(0), [2, 1, 31])).toBe(true);
  expect(isPromising(game.place(1, { square: 31 }).view(0), [2, 1, 31])).toBe(false);
});
