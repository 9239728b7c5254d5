import { describe, expect, test } from "vitest";
import { DESKS } from "#shared/games/spell-master/content/board.ts";
import { BOOK, LEVIOSA, Lesson } from "./lesson.ts";

const PAIR = ["firstCycle", "firstCycle"];

describe("honours", () => {
  const HONOURS = { honours: true };

  /** Seat 0 stands under the best medal, with a card of 2 years. */
  function underMedal(years, levels = PAIR) {
    const game = new Lesson(levels, HONOURS).place(0, { square: BOOK, years, hand: [LEVIOSA] });
    game.state.medals[0].square = BOOK;
    return game;
  }

  test("three medals start over wands, and all but the first player with a year", () => {
    const { medals, wizards } = new Lesson(["adult", "preschool", "adult"], HONOURS).state;
    expect(medals.map(({ points }) => points)).toEqual([3, 2, 2]);
    expect(medals.map(({ square }) => square % 9)).toEqual([4, 4, 4]);
    expect(wizards.map(({ years }) => years)).toEqual([1, 0, 1]);
  });

  test("seven more years add the medal's points to a pass", () => {
    const game = underMedal(10).handIn(LEVIOSA, HONOURS);
    expect(game.event("handedIn")).toMatchObject({ years: 9, medal: 3 });
    game.answer(["formula", "kind"]);
    expect(game.event("marked")).toMatchObject({ grade: "acceptable", points: 5, honours: 3 });
    expect(game.wizard()).toMatchObject({ years: 1, honours: 3, points: { exams: 5 } });
  });

  test("a failure loses the years and the medal", () => {
    const game = underMedal(9).handIn(LEVIOSA, HONOURS).answer(["kind"]);
    expect([game.totals[0], game.wizard().years, game.wizard().honours]).toEqual([1, 0, 0]);
  });

  test("a plain exam under a medal costs no more, and leaves it there", () => {
    const game = underMedal(9);
    expect(game.moves().filter(({ type }) => type === "handIn")).toHaveLength(2);
    game.handIn(LEVIOSA).answer();
    expect([game.totals[0], game.wizard().years, game.state.medals[0].square]).toEqual([
      4,
      7,
      BOOK,
    ]);
  });

  test("a medal that is tried for flies to a desk that has none", () => {
    const game = underMedal(9);
    const visited = new Set();
    for (let turn = 0; turn < 60; turn++) {
      const before = game.state.medals.map(({ square }) => square);
      Object.assign(game.state, { turn: 0, phase: { type: "walk" } });
      game.place(0, { square: before[0], years: 9, hand: [LEVIOSA] }).handIn(LEVIOSA, HONOURS);
      const { square } = game.event("medalMoved");
      expect(before).not.toContain(square);
      expect(game.state.medals.map((medal) => medal.square)).toEqual(before.with(0, square));
      visited.add(square);
    }
    expect(visited.size).toBe(DESKS.length - 2);
  });

  test("an adult's honours wait with the card, and count at a second try", () => {
    const game = underMedal(9, ["adult", "adult"]).handIn(LEVIOSA, HONOURS).pass();
    expect(game.answer([]).play({ type: "retry" }).answer().totals[0]).toBe(5);
  });

  test("honours need a medal, the years and the house rule", () => {
    const move = { type: "handIn", spell: LEVIOSA, honours: true };
    expect(underMedal(8).refusal(move)).toBe("too_few_years");
    expect(underMedal(9).place(0, { square: 16 }).refusal(move)).toBe("no_medal_here");
    const printed = new Lesson(PAIR).place(0, { square: BOOK, years: 9, hand: [LEVIOSA] });
    expect([printed.state.medals, printed.refusal(move)]).toEqual([[], "no_medal_here"]);
  });
});

describe("finishing the round", () => {
  const FIVE = ["lumos", "nox", "episkey", "protego", "portus"];

  /** In round 7, one seat holds its sixth spell and the other an intermediate one. */
  function nearTheEnd(levels, graduate = 0) {
    return new Lesson(levels, { finishRound: true, round: 7 })
      .place(graduate, { square: BOOK, years: 10, hand: ["confringo"], validated: FIVE })
      .place(1 - graduate, { square: 16, years: 10, hand: ["accio", "expecto-patronum"] });
  }

  test("after a sixth spell the later seats still play, and may win", () => {
    const game = nearTheEnd(PAIR).handIn("confringo").answer(["kind", "formula"]);
    expect([game.event("lastRound").seat, game.outcome, game.actors]).toEqual([0, null, [1]]);
    expect(game.handIn("accio").answer().outcome).toEqual({ winners: [1], reason: "six_spells" });
  });

  test("the last seat's sixth spell ends the game with its turn", () => {
    const game = nearTheEnd(PAIR, 1).pass().handIn("confringo").answer();
    expect([game.outcome, game.state.round]).toEqual([{ winners: [1], reason: "six_spells" }, 7]);
  });

  test("an adult sits the card handed in during that round, and walks no further", () => {
    const game = nearTheEnd(["firstCycle", "adult"]).handIn("confringo").answer();
    game.handIn("expecto-patronum");
    expect([game.phase.type, game.actors]).toEqual(["exam", [1]]);
    expect(game.answer().outcome).toEqual({ winners: [0, 1], reason: "six_spells" });
  });

  test("a sixth spell won in a duel leaves the mover their steps", () => {
    const game = nearTheEnd(PAIR, 1).place(0, { square: 6 }).walk(BOOK);
    game.arm(0, "accio").arm(1, "confringo").cast(0, 900).cast(1, 500);
    expect([game.event("lastRound").seat, game.phase.type, game.actors]).toEqual([1, "walk", [0]]);
    expect(game.pass(2).outcome).toEqual({ winners: [1], reason: "six_spells" });
  });
});
