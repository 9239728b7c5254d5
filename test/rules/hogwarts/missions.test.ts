import { describe, expect, test } from "vitest";
import { predict } from "#shared/engine/predict.ts";
import { FAR_SQUARES } from "#shared/games/hogwarts/core/map.ts";
import { MISSIONS } from "#shared/games/hogwarts/year/content/missions.ts";
import { hogwarts } from "#shared/games/hogwarts/year/index.ts";
import { needsOf } from "#shared/games/hogwarts/year/needs.ts";
import { odds } from "#shared/games/hogwarts/year/odds.ts";
import { ADULT, before, casting, year } from "./story.ts";

const SIXTH = { type: "mission", mission: 6 };
const REQUIRED = ["polyjuice", "rictusempra", "stupefy"];
const won = (pupil = {}) =>
  before(6, { life: 9, hand: ["strengthening", "ageing"], ...pupil })
    .attempt(6)
    .cast("strengthening")
    .cast("ageing");

describe("a mission", () => {
  test("takes its card, its place and its objects", () => {
    expect(before(6, { missions: [1] }).refusal(SIXTH)).toBe("not_your_mission");
    expect(before(6, { square: "library" }).refusal(SIXTH)).toBe("wrong_square");
    const story = before(6, {});
    story.pupil().objects.pop();
    expect(story.refusal(SIXTH)).toBe("objects_missing");
  });

  test("is offered on reaching its place, and may be put off", () => {
    const story = before(6, {}).land("chamber");
    expect(story.moves()).toEqual([SIXTH, { type: "pass" }]);
    expect(story.play({ type: "pass" }).actors).toEqual([1]);
  });

  test("is not betrayed by who is asked: its objects alone bring the question", () => {
    expect(
      before(6, { missions: [1] })
        .land("chamber")
        .moves(),
    ).toEqual([{ type: "pass" }]);
    expect(year([{ sheet: "luna", missions: [6] }, "ron"]).land("chamber").actors).toEqual([1]);
  });

  test("can be attempted from any square of the Great Hall", () => {
    expect(before(1, { square: "13.7" }).attempt(1).phase).toBe("fight");
  });

  test("once won, has its objects put where the winner likes in the second annex", () => {
    const story = won();
    expect(story.moves().map(({ square }) => square)).toEqual(FAR_SQUARES);
    story.play({ type: "put", square: "cave" }).play({ type: "put", square: "cave" });
    expect([story.state.lying.cave, story.pupil().objects, story.actors]).toEqual([
      ["fang", "diary"],
      [],
      [1],
    ]);
    expect(story.state.decks.potion.discards.slice(-2)).toEqual(["strengthening", "ageing"]);
  });

  test("is replaced only when it was the last", () => {
    expect(won().state.missions[0]).toEqual([30]);
    const [next, ...others] = won({ missions: [6] }).state.missions[0];
    expect([typeof next, others]).toEqual(["number", []]);
  });

  test("comes round again only when the pile is empty", () => {
    const next = (pile) => {
      const story = before(6, { life: 9, hand: ["strengthening", "ageing"], missions: [6] });
      story.state.decks.mission.pile = pile;
      return story.attempt(6).cast("strengthening").cast("ageing").state.missions[0];
    };
    expect([next([12]), next([])]).toEqual([[12], [6]]);
  });

  test("once lost, costs spells and potions but not books", () => {
    const story = before(6, { life: 2, hand: ["ageing", "protego", "charms-5"] }).attempt(6);
    expect(story.hand()).toEqual(["charms-5"]);
    expect(story.pupil()).toMatchObject({ square: "leaky-cauldron", life: 6 });
  });

  test("says what it still needs, and where that lies", () => {
    const pupils = [
      { sheet: "luna", hand: ["stupefy"] },
      { sheet: "ron", square: "lake", objects: ["diary"] },
    ];
    expect(needsOf(year(pupils, ADULT).lay("cave", "fang").view(0), 0, 6)).toEqual({
      objects: [
        { object: "fang", held: false, holder: null, square: "cave" },
        { object: "diary", held: false, holder: 1, square: "lake" },
      ],
      cards: [
        { requirement: "polyjuice", card: null },
        { requirement: "attack-spell", card: "stupefy" },
        { requirement: "attack-spell", card: null },
      ],
      squares: ["chamber"],
      absent: [0],
      equipped: false,
    });
  });
});

describe("a mission's fight", () => {
  test("allows one defence card before each attack, and a shield cancels one strike", () => {
    const story = before(6, { life: 12, hand: ["protego", "episkey", "accio"] }).attempt(6);
    expect(story.refusal(casting("accio", { object: "cup" }))).toBe("not_in_a_fight");
    expect(story.cast("protego").refusal(casting("episkey"))).toBe("one_defence");
    expect(story.attack(1, 1, 1, 5).pupil().life).toBe(10);
    expect(story.cast("episkey").attack(1, 1, 1, 5).pupil().life).toBe(10);
  });

  test.each(MISSIONS)("follows the figures of Combat card $number", ({ number, foe }) => {
    const story = before(number, { life: 20, hand: ["stupefy", "ageing"] }).attempt(number);
    const unless = (deck) => (foe.immune === deck ? "immune" : undefined);
    expect(["stupefy", "ageing"].map((card) => story.refusal(casting(card)))).toEqual(
      ["spell", "potion"].map(unless),
    );
    story.attack(foe.resistance, foe.resistance - 1, 1, 1);
    expect([story.foe.life, story.pupil().life, story.events()[0].type]).toEqual([
      foe.life - 1,
      20 - foe.opening - foe.strike,
      foe.first ? "struck" : "attacked",
    ]);
  });

  test("allows five cards in first cycle", () => {
    const story = before(30, { life: 40, hand: Array(6).fill("swelling") }).attempt(30);
    for (let card = 0; card < 5; card++) story.cast("swelling");
    expect(story.refusal(casting("swelling"))).toBe("card_limit");
  });

  test("allows a search card in place of a defence card", () => {
    const story = before(6, { hand: ["felix", "dittany"] })
      .attempt(6)
      .cast("felix", { wanted: "ageing" });
    expect(story.hand()).toEqual(["dittany", "ageing"]);
    expect([story.pupil().life, story.refusal(casting("dittany"))]).toEqual([4, "one_defence"]);
  });

  test("against a foe who strikes first, may be lost before the attack is made", () => {
    const story = before(9, { life: 2, hand: ["living-death"] })
      .attempt(9)
      .cast("living-death");
    expect([story.heard("attacked"), story.pupil().square]).toEqual([[], "leaky-cauldron"]);
  });

  test("against a foe who strikes first, still ends with a last strike", () => {
    const story = before(9, { life: 9 }).attempt(9);
    expect(story.attack(4, 4, 4, 4).pupil().life).toBe(7);
    expect(story.attack(4, 4, 4, 1).pupil().life).toBe(5);
    expect([story.attack(4, 4, 1, 1).pupil().life, story.points()]).toEqual([1, 80]);
  });

  test("is helped by the Wand and the Sword, for one die each until it ends", () => {
    const story = before(6, { life: 20, objects: ["elder-wand", "sword"] }).attempt(6);
    story.use("elder-wand").use("sword");
    for (const life of [7, 5]) expect(story.attack(1, 1, 1, 1, 5, 5).foe.life).toBe(life);
    expect(story.pupil().objects).toEqual(["fang", "diary"]);
  });

  test("is helped by the Stone, for 6 life", () => {
    expect(
      before(6, { objects: ["resurrection-stone"] })
        .attempt(6)
        .use("resurrection-stone")
        .pupil().life,
    ).toBe(10);
  });

  test("cannot use the power of an object that the mission needs, which goes to Diagon Alley", () => {
    const story = before(5, { life: 20, hand: ["living-death", "living-death"] }).attempt(5);
    expect(story.refusal({ type: "use", object: "sword" })).toBe("needed_for_mission");
    const { lying } = story.cast("living-death").cast("living-death").tidy().state;
    expect([lying["3.4"], lying.vault]).toEqual([["sword"], ["mirror"]]);
  });

  test("is failed by fleeing under the Cloak", () => {
    const story = before(6, { life: 20, hand: ["ageing"], objects: ["cloak"] })
      .attempt(6)
      .use("cloak");
    expect(story.pupil()).toMatchObject({
      square: "leaky-cauldron",
      life: 6,
      objects: ["fang", "diary"],
    });
    expect(story.hand()).toEqual([]);
  });
});

describe("in adult mode", () => {
  test("a mission also takes its cards", () => {
    expect(before(6, { hand: ["polyjuice", "stupefy", "protego"] }, ADULT).refusal(SIXTH)).toBe(
      "cards_missing",
    );
    expect(before(6, { hand: ["dittany", "stupefy", "stupefy"] }, ADULT).refusal(SIXTH)).toBe(
      "cards_missing",
    );
  });

  test("they are laid as it starts, the weakest against a foe who is immune, and are spent", () => {
    const story = before(
      6,
      { life: 9, hand: [...REQUIRED, "sectumsempra", "strengthening", "ageing"] },
      ADULT,
    );
    expect(story.attempt(6).foe.laid).toEqual(REQUIRED);
    story.cast("strengthening").cast("ageing");
    expect([story.hand(), story.points()]).toEqual([["sectumsempra"], 200]);
    expect(story.state.decks.spell.discards.slice(-2)).toEqual(["rictusempra", "stupefy"]);
  });

  test("they may be played beyond the limit of three", () => {
    const story = before(
      6,
      { life: 30, hand: [...REQUIRED, ...Array(4).fill("swelling")] },
      ADULT,
    ).attempt(6);
    for (let card = 0; card < 3; card++) story.cast("swelling");
    expect(story.refusal(casting("swelling"))).toBe("card_limit");
    expect(story.cast("polyjuice").attack(1, 1, 1, 5).heard("blocked")).toMatchObject([
      { seat: 0 },
    ]);
  });
});

describe("the odds", () => {
  const against = (number, pupil, trials) =>
    odds(before(number, pupil).view(0), 0, { kind: "mission", mission: number }, trials);

  test("are 1 for a sure win and 0 for a sure defeat", () => {
    expect(against(6, { life: 9, hand: ["strengthening", "ageing"] })).toBe(1);
    expect(against(6, { life: 5 })).toBe(0);
  });

  test("match the binomial law where one roll decides", () => {
    const story = before(7, { sheet: "hermione", life: 3 }).attempt(7);
    story.foe.life = 2;
    // Two hits or more with four dice, each hitting half the time: 11 in 16.
    expect(Math.abs(odds(story.view(), 0, { kind: "current" }, 1000) - 11 / 16)).toBeLessThan(0.04);
  });

  test("are given before a duel, whose card is still unknown", () => {
    const duel = (life) =>
      odds(year([{ sheet: "harry", life }, "ron"]).view(0), 0, { kind: "duel" });
    expect([duel(1), duel(40)]).toEqual([0, 1]);
    expect(duel(6)).toBeGreaterThan(0.2);
    expect(duel(6)).toBeLessThan(0.8);
  });

  test("are even in a first-cycle fight, and follow life in an adult one", () => {
    const pupils = [
      { sheet: "harry", life: 30 },
      { sheet: "ron", life: 3 },
    ];
    const rival = { kind: "pupil", seat: 1 };
    expect(odds(year(pupils).view(0), 0, rival)).toBe(0.5);
    const view = year(pupils, ADULT).view(0);
    expect(odds(view, 0, rival)).toBe(1);
    const lucius = { kind: "death-eater", sheet: "lucius" };
    expect(odds(view, 0, lucius) - odds(view, 1, lucius)).toBeGreaterThan(0.5);
  });
});

test("a defeat that no die decides is predicted, with the cards that it costs", () => {
  const story = before(6, { life: 5, hand: ["swelling", "protego"] }).attempt(6);
  const foreseen = predict(hogwarts, story.view(0), 0, casting("swelling"));
  expect(foreseen.view).toEqual(story.cast("swelling").view(0));
  expect(story.pupil()).toMatchObject({ square: "leaky-cauldron", life: 6 });
});
