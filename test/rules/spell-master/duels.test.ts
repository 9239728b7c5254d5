import { describe, expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { spellMaster } from "#shared/games/spell-master/index.ts";
import { NO_WORDS } from "#shared/games/spell-master/move.ts";
import { Lesson } from "./lesson.ts";

const PAIR = ["firstCycle", "firstCycle"];

/** Seat 0 stands one step from seat 1. Each can pay for a card of their hand. */
function faceOff(levels = PAIR, options = {}) {
  return new Lesson(levels, { round: 4, ...options })
    .place(0, { square: 3, years: 5, hand: ["accio"] })
    .place(1, { square: 6, years: 5, hand: ["protego"] });
}

const armed = (...setting) =>
  faceOff(...setting)
    .walk(6)
    .arm(0, "accio")
    .arm(1, "protego");

test("pawns pass each other freely until round 4, and then must stop", () => {
  expect(faceOff(PAIR, { round: 3 }).walk(6, 7).phase.type).toBe("walk");
  expect(faceOff().refusal({ type: "walk", path: [6, 7] })).toBe("must_stop");
  expect(faceOff().walk(6).actors).toEqual([0, 1]);
});

test("both pay; the winner validates, the loser keeps the card, and the mover walks on", () => {
  const game = armed().cast(1, 900).cast(0, 1200);
  expect(game.event("duelWon")).toMatchObject({ seat: 1, rival: 0, by: "time" });
  expect(game.state.wizards.map(({ years }) => years)).toEqual([1, 0]);
  expect(game.state.wizards.map(({ validated }) => validated)).toEqual([[], ["protego"]]);
  expect(game.state.hands).toEqual([["accio"], []]);
  expect(game.walk(2, 1, 5, 8, 36, 17).actors).toEqual([0]);
});

test.each([
  [4, 1],
  [5, 2],
  [7, 2],
  [8, 3],
  [9, 3],
])("in round %i a validated spell wins %i, and is paid for again", (round, points) => {
  const game = faceOff(PAIR, { round })
    .place(0, { validated: ["lumos"] })
    .place(1, { validated: ["nox"] });
  game.walk(6).arm(0, "lumos").arm(1, "nox").cast(0, 900).cast(1, 1000);
  expect(game.totals).toEqual([points, 0]);
  expect(game.wizard()).toMatchObject({ years: 4, validated: ["lumos"] });
  expect(game.state.hands).toEqual([["accio"], ["protego"]]);
});

test("a card of the hand needs an open tier and its years", () => {
  const game = faceOff(PAIR, { round: 5 }).place(0, { hand: ["accio", "lumos", "glacius"] });
  game.walk(6);
  const refusals = ["lumos", "glacius", "protego"].map((spell) =>
    game.refusal({ type: "arm", spell }, 0),
  );
  expect(refusals).toEqual(["tier_closed", "too_few_years", "not_your_spell"]);
});

test("accuracy comes before time, and a dead heat goes to the player who was met", () => {
  const slowButRight = armed().cast(0, 9000).cast(1, 500, ["formula", "gesture", "kind"]);
  expect(slowButRight.event("duelWon")).toMatchObject({ seat: 0, by: "accuracy" });
  const deadHeat = armed().cast(0, 800).cast(1, 800);
  expect(deadHeat.event("duelWon")).toMatchObject({ seat: 1, by: "ground" });
});

test("a duellist who draws nothing cannot win on time", () => {
  const game = armed()
    .cast(0, 9000, [])
    .play({ type: "declare", ...NO_WORDS });
  game.play({ type: "cast", stroke: [], ms: 300 });
  expect(game.event("duelWon")).toMatchObject({ seat: 0, by: "time" });
});

test("each answers at their own level", () => {
  const child = () => armed(["preschool", "adult"]).cast(0, 2000, ["gesture"]);
  expect(child().cast(1, 500, ["formula", "gesture", "kind"]).totals).toEqual([1, 0]);
  expect(child().cast(1, 500).event("duelWon")).toMatchObject({ seat: 1, by: "time" });
  const pupil = armed(["firstCycle", "adult"]).cast(0, 2000, ["kind", "definition"]);
  expect(pupil.cast(1, 500, ["kind", "definition", "gesture"]).totals).toEqual([1, 0]);
});

test("a player who can pay for no spell loses; if neither can, there is no duel", () => {
  const game = faceOff().place(0, { years: 0 }).walk(6);
  expect(game.actors).toEqual([1]);
  expect(game.arm(1, "protego").event("duelWon")).toMatchObject({ seat: 1, by: "walkover" });
  expect([game.wizard(1).years, game.actors]).toEqual([0, [0]]);

  const paupers = faceOff().place(0, { years: 0 }).place(1, { years: 0 }).walk(6);
  expect(paupers.event("met").duel).toBe(false);
  expect(paupers.walk(7).totals).toEqual([0, 0]);
});

test("on an occupied house the card is drawn first, and of two rivals the next to play duels", () => {
  const game = faceOff([...PAIR, "adult"])
    .place(1, { square: 0 })
    .place(2, { square: 0 });
  game.walk(0).play({ type: "draw", tier: "beginner" });
  expect(game.event("met")).toMatchObject({ rival: 1, duel: true });
});

test("a duel can end the game for the player who was met", () => {
  const validated = ["lumos", "nox", "episkey", "portus", "evanesco"];
  const game = armed().place(1, { validated }).cast(1, 500).cast(0, 900);
  expect(game.outcome).toEqual({ winners: [1], reason: "six_spells" });
});

describe("before a jury", () => {
  const FOUR = [...PAIR, ...PAIR];
  const JURY = { examiner: "jury" };
  const favour = (seat) => ({ type: "favour", seat });

  test("the jurors' choice is final if a duellist spoke", () => {
    const game = armed(FOUR, JURY).play({ type: "perform" }, 0).cast(1, 500);
    expect(game.actors).toEqual([2, 3]);
    expect(game.refusal(favour(3))).toBe("not_a_duellist");
    game.play(favour(0)).play({ type: "abstain" });
    expect(game.event("duelWon")).toMatchObject({ seat: 0, by: "jury" });
  });

  const SIX = [...FOUR, ...PAIR];
  const APPEAL = { type: "appeal" };
  /** Two jurors choose seat 1, one chooses seat 0 and one abstains. */
  const outvote = (game) =>
    game.play(favour(1)).play(favour(0)).play(favour(1)).play({ type: "abstain" });
  const botMove = (game) => spellMaster.bot(game.view(0), "normal", seeded("duellist"));

  test("when both wrote, the loser of the vote may accept it or appeal", () => {
    const game = outvote(armed(SIX, JURY).cast(0, 700).cast(1, 800));
    expect([game.actors, game.moves()]).toEqual([[0], [{ type: "accept" }, APPEAL]]);
    expect(game.refusal({ type: "cast", stroke: [], ms: 300 })).toBe("wrong_moment");
    expect(game.play({ type: "accept" }).totals).toEqual([0, 1, 0, 0, 0, 0]);
  });

  test("an appeal gives the duel to the better answer, and fines whoever voted against it", () => {
    const game = outvote(armed(SIX, JURY).cast(0, 900).cast(1, 800, ["kind"]));
    expect(botMove(game)).toEqual(APPEAL);
    expect(game.play(APPEAL).event("duelWon")).toMatchObject({ seat: 0, by: "accuracy" });
    expect(game.totals).toEqual([1, 0, -2, 0, -2, 0]);
    expect(game.state.wizards.flatMap(({ validated }) => validated)).toEqual(["accio"]);
  });

  test("nobody is fined for choosing between two answers that would both fail", () => {
    const game = outvote(armed(SIX, JURY).cast(0, 900, ["kind"]).cast(1, 800, []));
    expect(game.play(APPEAL).totals).toEqual([1, 0, 0, 0, 0, 0]);
  });

  test.each([
    ["slower", 700],
    ["as quick", 800],
  ])("an appeal by a duellist who was %s changes nothing", (_, ms) => {
    const game = armed(["firstCycle", ...PAIR], JURY)
      .cast(0, ms)
      .cast(1, 800)
      .play(favour(0));
    expect(game.play(APPEAL, 1).event("appealed").upheld).toBe(false);
    expect(game.totals).toEqual([1, 0, 0]);
  });

  test("the automatic examiner decides a tied vote", () => {
    const game = armed(FOUR, JURY).cast(0, 700).cast(1, 800).play(favour(0)).play(favour(1));
    expect(game.event("duelWon")).toMatchObject({ seat: 0, by: "time" });
  });

  test("after a tied vote, whoever spoke casts again for the automatic examiner", () => {
    const game = armed(FOUR, JURY).play({ type: "perform" }, 0).cast(1, 800);
    game.play(favour(0)).play(favour(1));
    expect([game.actors, game.refusal({ type: "perform" })]).toEqual([[0], "must_write"]);
    expect(game.cast(0, 900).totals).toEqual([0, 1, 0, 0]);
  });

  test("with no juror, the automatic examiner decides", () => {
    const game = armed(PAIR, JURY);
    expect(game.refusal({ type: "perform" })).toBe("must_write");
    expect(game.cast(0, 700).cast(1, 800).totals).toEqual([1, 0]);
  });
});

test.each([
  ["an honest time on a quick network", 1500, 4550, 1500],
  ["the same time on a slow one", 1500, 8400, 1500],
  ["a time that no hand can make", 0, 3100, 250],
  ["a short time after a long wait", 300, 20_000, 13_000],
  ["a time longer than the wait", 50_000, 6000, 6000],
  ["any time after an absence", 300, 9e8, 60_000],
])("the table bounds %s", (_, claimed, elapsed, kept) => {
  const move = { type: "cast", stroke: [], ms: claimed };
  expect(spellMaster.timed(move, elapsed)).toEqual({ ...move, ms: kept });
});

describe("only an answer that passes wins", () => {
  const CORRECTED = { corrected: true };
  const JURY = { corrected: true, examiner: "jury" };
  const TRIO = [...PAIR, "adult"];
  const NEITHER = { type: "neither" };
  const unopposed = (...setting) =>
    faceOff(...setting)
      .place(1, { years: 0 })
      .walk(6)
      .arm(0, "accio");
  const blank = (game, seat) =>
    game
      .play({ type: "declare", ...NO_WORDS }, seat)
      .play({ type: "cast", stroke: [], ms: 900 }, seat);

  test("two failures earn nothing: both have paid, both keep their card, and the walk goes on", () => {
    const game = armed(PAIR, CORRECTED).cast(0, 900, ["formula"]).cast(1, 500, []);
    expect(game.event("duelFailed").seats).toEqual([0, 1]);
    expect(game.state.wizards).toMatchObject([
      { years: 1, validated: [], report: { grade: "lost" } },
      { years: 0, validated: [], report: { grade: "lost" } },
    ]);
    expect([game.totals, game.state.hands]).toEqual([
      [0, 0],
      [["accio"], ["protego"]],
    ]);
    expect([game.phase.type, game.actors]).toEqual(["walk", [0]]);
  });

  test("a duellist with no rival must still cast, and pass", () => {
    const passed = unopposed(PAIR, CORRECTED).cast(0, 900, ["kind", "gesture"]);
    expect(passed.event("duelWon")).toMatchObject({ seat: 0, by: "walkover", points: 1 });
    const failed = unopposed(PAIR, CORRECTED).cast(0, 900, ["kind"]);
    expect([failed.event("duelFailed").seats, failed.totals]).toEqual([[0], [0, 0]]);
  });

  test("two players who leave every answer blank validate nothing, but do without the ruling", () => {
    const validated = (options) => {
      let count = 0;
      for (let seed = 0; seed < 30; seed++) {
        const chance = seeded(seed);
        const game = new Lesson(PAIR, options);
        while (!game.outcome) game.play(chance.pick(game.moves()));
        count += game.state.wizards.flatMap((wizard) => wizard.validated).length;
      }
      return count;
    };
    expect(validated({})).toBeGreaterThan(5);
    expect(validated(CORRECTED)).toBe(0);
  });

  test("a jury cannot choose a blank paper, and is not asked about two", () => {
    const one = blank(armed(TRIO, JURY), 0).cast(1, 900, []);
    expect(one.moves(2)).toEqual([{ type: "favour", seat: 1 }, NEITHER, { type: "abstain" }]);
    expect(one.refusal({ type: "favour", seat: 0 })).toBe("cannot_pass");
    expect(blank(blank(armed(TRIO, JURY), 0), 1).event("duelFailed")).toBeDefined();
  });

  test("a jury may find that nobody passed, but only under the ruling", () => {
    const spoken = (options) =>
      armed(TRIO, options).play({ type: "perform" }).play({ type: "perform" });
    expect(spoken(JURY).play(NEITHER).event("duelFailed").seats).toEqual([0, 1]);
    expect(spoken({ examiner: "jury" }).refusal(NEITHER)).toBe("not_a_duellist");
  });

  test("either writer may appeal against that finding, and a right answer fines the juror", () => {
    const refused = () => armed(TRIO, JURY).cast(0, 900, []).cast(1, 900).play(NEITHER);
    expect(refused().actors).toEqual([0, 1]);
    const game = refused().play({ type: "appeal" }, 0);
    expect([game.event("appealed").upheld, game.actors]).toEqual([false, [1]]);
    expect(game.play({ type: "appeal" }).totals).toEqual([0, 1, -2]);
    const accepted = refused().play({ type: "accept" }).play({ type: "accept" });
    expect([accepted.phase.type, accepted.totals]).toEqual(["walk", [0, 0, 0]]);
  });

  test("a jury hears a duellist with no rival, who alone may appeal", () => {
    const game = unopposed(TRIO, JURY).cast(0, 900).play(NEITHER);
    expect(game.actors).toEqual([0]);
    expect(game.play({ type: "appeal" }).event("duelWon")).toMatchObject({ by: "walkover" });
  });
});

test("in a truce, pawns pass each other and share a square in every round", () => {
  const truce = () => faceOff(PAIR, { truce: true, round: 8 });
  expect(truce().walk(6, 7).phase.type).toBe("walk");
  expect(truce().walk(6).events()).toHaveLength(1);
});
