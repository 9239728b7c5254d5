import { describe, expect, test } from "vitest";
import { range } from "#shared/engine/list.ts";
import { PUPIL_IDS } from "#shared/games/hogwarts/core/sheets.ts";
import { hogwarts } from "#shared/games/hogwarts/year/index.ts";
import { before, newYear, walking, year } from "./story.ts";

describe("under the corrected rulings", () => {
  test.each([
    ["pairs", 5, [15, 10], [5, 5]],
    ["together", 6, [30], [5]],
    ["threes", 8, [9, 9, 6], [3, 3, 3]],
  ])("each teammate is dealt missions: %s at %i seats", (teams, seats, pooled, single) => {
    const dealt = (corrected) => newYear({ teams, corrected }, seats).view().missionCounts;
    expect([dealt(true), dealt(false)]).toEqual([pooled, single]);
  });

  test("players meet on the start square once they have left it", () => {
    const through = walking(["start", "leaky-cauldron"]);
    const passing = (corrected, hasLeft) => {
      const story = year(["harry", "ron"], { corrected }).skip();
      if (hasLeft) story.dice(1, 1).walk(["leaky-cauldron"]).skip().dice(1, 1).walk(["start"]);
      else story.skip();
      story.pupil(0).square = "two-hands";
      return story.dice(1, 1).refusal(through);
    };
    expect([passing(true, true), passing(true, false), passing(false, true)]).toEqual([
      "must_stop",
      undefined,
      undefined,
    ]);
  });
});

describe("with even chances", () => {
  const EVEN = { evenChances: true };
  const reached = (pupils, options = EVEN) => {
    const story = year(pupils, options);
    story.state.teams[0] = { points: 211, done: [6], matches: 1 };
    return story.skip();
  };

  test("the round is played out, and a later seat can still win", () => {
    const story = reached(["harry", "ron", "luna"]);
    expect([story.heard("lastRound"), story.actors]).toEqual([
      [{ type: "lastRound", team: 0 }],
      [1],
    ]);
    story.state.teams[2].points = 250;
    expect(story.skip().outcome).toBe(null);
    expect(story.skip().outcome).toEqual({ winners: [2], reason: "house_cup" });
  });

  test("the last round stays the last if points are lost in it", () => {
    const story = reached(["harry", "ron"]);
    story.state.teams[0].points = 200;
    expect(story.skip().outcome.winners).toEqual([0]);
  });

  test("the last seat's Time-Turner turn is played", () => {
    const story = reached(["harry", { sheet: "ron", objects: ["time-turner"] }]);
    story.use("time-turner").skip().tidy();
    expect([story.actors, story.skip().phase]).toEqual([[1], "over"]);
  });

  test("a year with one team ends at once", () => {
    expect(reached(["harry", "ron"], { ...EVEN, teams: "together" }).phase).toBe("over");
  });

  test.each([
    ["none", 6, [0, 0, 0, 5, 10, 15]],
    ["pairs", 4, [0, 0]],
    ["threes", 8, [0, 0, 50]],
  ])("late seats and short teams have a head start: %s at %i seats", (teams, seats, points) => {
    const started = (options) =>
      year(PUPIL_IDS.slice(0, seats), options).state.teams.map((team) => team.points);
    expect(started({ ...EVEN, teams })).toEqual(points);
    expect(started({ teams })).toEqual(range(points.length).fill(0));
  });

  test("a short team's head start grows with the year", () => {
    const short = (length) =>
      year(PUPIL_IDS.slice(0, 5), { ...EVEN, teams: "threes", length }).points(1);
    expect(["quick", "classic", "long"].map(short)).toEqual([50, 70, 90]);
  });
});

describe("with a life limit", () => {
  const LIMITED = { lifeLimit: true };

  test.each([
    [5, 9],
    [8, 10],
    [13, 13],
  ])("the hospital wing takes %i life to %i", (life, after) => {
    expect(
      year([{ sheet: "harry", life }, "ron"], LIMITED)
        .land("infirmary")
        .pupil().life,
    ).toBe(after);
  });

  test("a feast stops at it, and Dementors still bite", () => {
    const after = (card) =>
      year([{ sheet: "harry", life: 9 }, "ron"], LIMITED)
        .stack("event", card)
        .land("11.5")
        .pupil().life;
    expect(["halloween-feast", "dementor-raid"].map(after)).toEqual([10, 7]);
  });

  test("a cure in a fight goes past it", () => {
    const story = before(1, { life: 10, hand: ["pepperup"] }, LIMITED).attempt(1);
    expect(story.cast("pepperup").pupil().life).toBe(15);
  });
});

describe("with kind fights", () => {
  const KIND = { lenient: true };

  test("pupils start with six more life", () => {
    expect(year(["harry", "luna"], KIND).state.pupils.map(({ life }) => life)).toEqual([13, 12]);
  });

  test("a lost mission or duel costs no cards", () => {
    const pupil = { life: 2, hand: ["reducto"] };
    const mission = before(6, pupil, KIND).attempt(6);
    expect([mission.pupil().life, mission.hand()]).toEqual([12, ["reducto"]]);
    const duel = year([{ sheet: "luna", ...pupil }, "ron"], KIND)
      .stack("duel", "harry")
      .land("13.1");
    expect([duel.heard("fell").length, duel.hand(), duel.actors]).toEqual([1, ["reducto"], [1]]);
  });
});

test("the printed preset has the corrected rulings, and no house rule", () => {
  const { options } = hogwarts.presets.find(({ id }) => id === "printed");
  expect(newYear(options, 2).state.options).toMatchObject({
    corrected: true,
    evenChances: false,
    lifeLimit: false,
    lenient: false,
  });
});

test("a state of rules 1 gains its fields", () => {
  const { state } = year(["harry", "ron"]).land("hogwarts");
  const { lastRound: _, ...old } = structuredClone(state);
  for (const pupil of old.pupils) delete pupil.setOut;
  expect(hogwarts.migrate(old, 1)).toEqual(state);
});
