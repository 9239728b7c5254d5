import { describe, expect, test } from "vitest";
import { range } from "#shared/engine/list.ts";
import { membersOf } from "#shared/games/hogwarts/year/teams.ts";
import { before, casting, newYear, year } from "./story.ts";

const TOGETHER = { teams: "together" };
const PAIRS = { teams: "pairs" };
const SOLO = { teams: "solo" };
const WAIT = { type: "wait" };
const SIXTH = { type: "mission", mission: 6 };

/** A team in the Chamber, with mission 6's objects and cards spread over its first two members. */
function inChamber(size, ...fields) {
  const shares = [
    { objects: ["fang"], hand: ["polyjuice", "stupefy"], missions: [6, 30] },
    { objects: ["diary"], hand: ["reducto"] },
  ];
  const pupils = ["hermione", "cedric", "draco", "harry"].slice(0, size).map((sheet, seat) => ({
    sheet,
    square: "chamber",
    life: 20,
    ...shares[seat],
    ...fields[seat],
    hand: [...(shares[seat]?.hand ?? []), ...(fields[seat]?.hand ?? [])],
  }));
  return year(pupils, TOGETHER);
}

describe("teams", () => {
  test.each([
    ["together", 5, [[0, 1, 2, 3, 4]]],
    [
      "pairs",
      4,
      [
        [0, 2],
        [1, 3],
      ],
    ],
    [
      "pairs",
      7,
      [
        [0, 3, 6],
        [1, 4],
        [2, 5],
      ],
    ],
    [
      "threes",
      6,
      [
        [0, 2, 4],
        [1, 3, 5],
      ],
    ],
    [
      "threes",
      8,
      [
        [0, 3, 6],
        [1, 4, 7],
        [2, 5],
      ],
    ],
  ])("set to %s seat %i as %j", (teams, seats, members) => {
    const { state } = newYear({ teams }, seats);
    expect(range(state.teams.length).map((team) => membersOf(state, team))).toEqual(members);
  });

  test("play by adult rules, whatever the mode", () => {
    const story = newYear(TOGETHER, 2)
      .play({ type: "choose", sheet: "ron" })
      .play({ type: "choose", sheet: "luna" });
    expect([story.state.deathEaters.length, story.pupil().floo]).toEqual([6, 1]);
  });

  test("share missions and points, and see each other's cards", () => {
    const story = year(
      ["harry", "ron", { sheet: "luna", hand: ["charms-10"] }, "draco"],
      PAIRS,
    ).skip(2);
    expect(story.view(0).missions).toEqual([story.state.missions[0], []]);
    expect(story.view(2).missions).toEqual(story.view(0).missions);
    story.stack("spell", "protego").land("charms");
    expect([story.points(0), story.points(1)]).toEqual([10, 0]);
    expect([0, 1].map((seat) => story.view(seat).hands[2])).toEqual([["protego"], []]);
    expect([0, 1].map((seat) => story.heard("drew", seat)[0])).toEqual([
      { type: "drew", seat: 2, cards: ["protego"] },
      { type: "drew", seat: 2, backs: ["spell"] },
    ]);
  });

  test("get an event's points once, and win as one", () => {
    const story = year(["harry", "ron", "luna", "draco"], PAIRS).stack("event", "end-of-term");
    Object.assign(story.state.teams[1], { points: 205, done: [6], matches: 1 });
    expect([story.land("18.1").points(1), story.outcome.winners]).toEqual([215, [1, 3]]);
  });

  test("never fight within, and fight other teams as in adult mode", () => {
    const met = (seat) => {
      const story = year(["harry", "ron", "luna", "draco"], PAIRS);
      story.pupil(seat).square = "owlery";
      return story.land("owlery").heard("fightStarted");
    };
    expect([met(2), met(3)]).toMatchObject([[], [{ foe: { kind: "pupil" }, seats: [0, 3] }]]);
  });

  test("leave a Death Eater to a rival, or to the game if there is none", () => {
    const runner = (options) =>
      year(["harry", "ron", "luna", "draco"], { ...options, autoDeathEaters: false })
        .guard("owlery", "lucius")
        .land("owlery").foe.runner;
    expect([runner(PAIRS), runner(TOGETHER)]).toEqual([1, null]);
  });
});

describe("waiting", () => {
  test("lasts until the last of the team arrives", () => {
    const story = inChamber(2, {}, { square: "start" }).land("chamber");
    expect(story.refusal(SIXTH)).toBe("team_missing");
    story.play(WAIT).land("9.1");
    expect(story.moves()).toEqual([{ type: "roll" }, WAIT]);
    story.play(WAIT).land("chamber");
    expect(story.refusal(WAIT)).toBe("nobody_to_wait_for");
    expect(story.attempt(6).state.phase.fight.corners.map(({ seat }) => seat)).toEqual([1, 0]);
    expect(story.pupil(0).waiting).toBe(false);
  });

  test("is only at the place of one of the team's missions", () => {
    expect(inChamber(2, { square: "library" }).refusal(WAIT)).toBe("wrong_square");
  });

  const afar = () =>
    year(
      [
        {
          sheet: "harry",
          life: 20,
          missions: [16, 6],
          objects: ["deluminator"],
          hand: ["dittany", "living-death"],
        },
        { sheet: "luna", hand: ["living-death"] },
      ],
      TOGETHER,
    )
      .land("owlery")
      .travel("floo", "grimmauld")
      .play(WAIT);

  test("holds in the annex, and each goes back to their own tower afterwards", () => {
    const story = afar();
    expect(story.pupil(0).square).toBe("grimmauld");
    story
      .land("bell-tower")
      .travel("floo", "grimmauld")
      .attempt(16)
      .cast("living-death")
      .cast("living-death");
    story.foe.life = 1;
    story.attack(6, 6, 6, 6).tidy();
    expect([story.points(), story.pupil(0).square, story.pupil(1).square]).toEqual([
      50,
      "owlery",
      "bell-tower",
    ]);
  });

  test("is given up by rolling, from the tower", () => {
    const story = afar().skip().dice(1, 2);
    expect(story.pupil(0)).toMatchObject({ square: "owlery", waiting: false, back: null, floo: 0 });
  });

  test("is ended by an event that gathers everyone", () => {
    const story = afar().stack("event", "yule-ball").land("18.1");
    expect(story.pupil(0)).toMatchObject({ square: "great-hall", waiting: false, back: null });
  });
});

describe("a team's fight", () => {
  test("gives Tom Riddle 36 life against four, with the team's objects and cards pooled", () => {
    const story = inChamber(4).attempt(6);
    expect(story.foe).toMatchObject({ life: 36, laid: ["polyjuice", "stupefy", "reducto"] });
    expect(story.state.hands).toEqual([[], [], [], []]);
  });

  test("tells everyone whose hand each laid card came from", () => {
    const story = inChamber(4);
    const holders = ["polyjuice", "stupefy", "reducto"].map((card) =>
      story.state.hands.findIndex((hand) => hand.includes(card)),
    );
    expect(story.attempt(6).heard("fightStarted")[0].laidBy).toEqual(holders);
  });

  test("has each attack in turn, and take the foe's strike", () => {
    const story = inChamber(3).attempt(6);
    const lives = () => story.state.pupils.map(({ life }) => life);
    expect(lives()).toEqual([18, 18, 18]);
    story.attack(5, 1, 1, 1).attack(5, 5, 1);
    expect([lives(), story.foe.life, story.actors]).toEqual([[15, 15, 18], 24, [2]]);
    expect(story.attack(1, 1, 1).actors).toEqual([0]);
  });

  test("allows two cards each", () => {
    const hand = ["dittany", "swelling", "swelling"];
    const story = inChamber(2, { hand }, { hand })
      .attempt(6)
      .cast("dittany")
      .cast("swelling")
      .cast("swelling");
    expect(story.refusal(casting("swelling"))).toBe("card_limit");
    expect(story.attack(1, 1, 1, 1).refusal(casting("swelling"))).toBeUndefined();
  });

  test("goes on without a teammate at 0, and is won if anyone is left standing", () => {
    const story = inChamber(3, {}, { life: 4, hand: ["ageing"] })
      .attempt(6)
      .attack(1, 1, 1, 1)
      .attack(1, 1, 1);
    expect(story.pupil(1)).toMatchObject({
      square: "leaky-cauldron",
      life: 6,
      backs: { potion: 0 },
    });
    expect(story.actors).toEqual([2]);
    story.foe.life = 1;
    story.pupil(2).life = 1;
    story.attack(6, 1, 1).tidy();
    expect([story.points(), story.pupil(2).square, story.pupil(1).objects]).toEqual([
      200,
      "leaky-cauldron",
      [],
    ]);
  });

  test("is lost when the last one falls", () => {
    const story = inChamber(2, { life: 2 }, { life: 3 }).attempt(6).attack(6, 6, 6);
    expect([story.points(), story.heard("fightEnded")[0].winners, story.actors]).toEqual([
      0,
      [],
      [1],
    ]);
  });

  test("goes on without a teammate who flees", () => {
    const story = inChamber(2, { objects: ["fang", "cloak"] })
      .attempt(6)
      .use("cloak");
    expect([story.pupil(0).square, story.phase, story.actors]).toEqual([
      "leaky-cauldron",
      "fight",
      [1],
    ]);
  });
});

describe.each(["first-cycle", "adult"])("alone, in %s mode", (mode) => {
  const options = { ...SOLO, mode };
  const alone = (pupil) =>
    before(
      1,
      { sheet: "hermione", ...pupil, hand: ["rictusempra", ...(pupil.hand ?? [])] },
      options,
    ).attempt(1);

  test("there is no Death Eater, and each turn is a round", () => {
    const story = newYear(options, 1).play({ type: "choose", sheet: "harry" });
    expect([story.state.deathEaters, story.skip(3).view(0).round]).toEqual([[], 4]);
  });

  test("a mission allows two cards", () => {
    const story = alone({ hand: ["dittany", "dittany", "dittany"] });
    story.cast("dittany").attack(1, 1, 1, 1).cast("dittany").attack(1, 1, 1, 1);
    expect(story.refusal(casting("dittany"))).toBe("card_limit");
  });

  test("the year is lost at 0 life", () => {
    expect(alone({ life: 1 }).attack(1, 1, 1, 1).outcome).toEqual({
      winners: [],
      reason: "defeated",
    });
  });

  test("the Cloak saves the year, but not the cards", () => {
    const story = alone({ life: 1, objects: ["cloak"], hand: ["ageing"] }).use("cloak");
    expect([story.phase, story.pupil().life, story.hand()]).toEqual(["flee", 6, []]);
  });

  test("the year is won at the usual mark", () => {
    const story = alone({ hand: ["living-death"] });
    Object.assign(story.state.teams[0], { points: 175, matches: 1 });
    expect(story.cast("living-death").outcome).toEqual({ winners: [0], reason: "house_cup" });
  });
});
