import { describe, expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { hogwarts } from "#shared/games/hogwarts/year/index.ts";
import { before, casting, year } from "./story.ts";

const CORRECTED = { corrected: true };
const ADULT = { ...CORRECTED, mode: "adult" };
const [ATTACK, ENDURE] = [{ type: "attack" }, { type: "endure" }];

describe("between two players", () => {
  const bout = (hand, options = ADULT, own = []) =>
    year(
      [
        { sheet: "hermione", hand: own },
        { sheet: "ron", square: "owlery", setOut: true, hand },
      ],
      options,
    ).land("owlery");

  test("a shield answers the attack, and its holder still has a go", () => {
    const story = bout(["protego"]).attack(3, 4, 5, 1);
    expect(story.heard("threatened")).toMatchObject([{ seat: 1, incoming: { damage: 3 } }]);
    expect([story.actors, story.moves()]).toEqual([[1], [ENDURE, casting("protego")]]);
    story.cast("protego");
    expect([story.pupil(1).life, story.actors, story.moves()]).toEqual([8, [1], [ATTACK]]);
  });

  test("a cure comes before the wound", () => {
    const story = bout(["pepperup"]);
    story.pupil(1).life = 2;
    story.attack(3, 4, 5, 1).cast("pepperup");
    expect([story.phase, story.pupil(1).life]).toEqual(["fight", 4]);
  });

  test("whoever holds any spell or potion is asked, and others cannot tell which", () => {
    const [armed, bluffing] = [["protego"], ["reducto"]].map((hand) =>
      bout(hand).attack(3, 4, 5, 1),
    );
    expect([bluffing.view(0), bluffing.events(0)]).toEqual([armed.view(0), armed.events(0)]);
    expect(bluffing.moves()).toEqual([ENDURE]);
    expect(bluffing.play(ENDURE).pupil(1).life).toBe(5);
  });

  test("nobody is asked who holds only books, or whom the dice miss", () => {
    expect(bout(["charms-5"]).attack(3, 4, 5, 1).pupil(1).life).toBe(5);
    expect(bout(["protego"]).attack(1, 1, 2, 2).heard("threatened")).toEqual([]);
  });

  test("an attack must be answered or taken before anything else", () => {
    const story = bout(["reducto"]);
    expect(story.refusal(ENDURE)).toBe("not_now");
    story.pupil(1).objects.push("cloak");
    story.attack(3, 4, 5, 1);
    expect(
      [ATTACK, casting("reducto"), { type: "use", object: "cloak" }].map((move) =>
        story.refusal(move),
      ),
    ).toEqual(["answer_first", "not_a_defence", "answer_first"]);
  });

  test("dodge dice are rolled once the blow is taken", () => {
    const story = bout(["reducto"], { ...ADULT, dodge: true }).attack(3, 4, 1, 1);
    story.roll(1, 6).play(ENDURE);
    expect([story.pupil(0).life, story.pupil(1).life]).toEqual([5, 6]);
  });

  test("it is dice or a card: a defence on one's own go takes the place of the roll", () => {
    expect(bout([], ADULT, ["episkey"]).cast("episkey").actors).toEqual([1]);
  });

  test("without the option nobody is asked, and a defence card is free", () => {
    const story = bout(["protego"], { mode: "adult" }, ["episkey"]).cast("episkey");
    expect(story.attack(3, 4, 5, 1).pupil(1).life).toBe(5);
  });
});

describe("against a card", () => {
  test("the strike that would fell a pupil can be answered, even as the foe falls", () => {
    const hand = ["strengthening", "ageing", "pepperup"];
    const story = before(6, { life: 8, hand }, CORRECTED).attempt(6).cast("strengthening");
    expect([story.heard("threatened"), story.pupil().life]).toEqual([[], 3]);
    story.cast("ageing");
    expect([story.foe.life, story.moves()]).toEqual([0, [ENDURE, casting("pepperup")]]);
    expect([story.cast("pepperup").pupil().life, story.points()]).toEqual([5, 200]);
  });

  test("the opening strike can be answered", () => {
    const story = before(6, { life: 2, hand: ["protego"] }, CORRECTED).attempt(6);
    expect([story.cast("protego").pupil().life, story.moves()]).toEqual([2, [ATTACK]]);
  });

  test("an attack goes on after a first strike that is answered, and not after one that fells", () => {
    const struck = () =>
      before(9, { life: 2, hand: ["ageing", "dittany"] }, CORRECTED)
        .attempt(9)
        .cast("ageing");
    expect(struck().cast("dittany").foe.life).toBe(5);
    expect(struck().play(ENDURE).pupil().square).toBe("leaky-cauldron");
  });

  test("a card that was laid for the mission can answer, with no card in hand", () => {
    const story = before(2, { life: 1, hand: ["polyjuice"] }, ADULT).attempt(2);
    expect(story.attack(1, 1, 1, 2).moves()).toEqual([ENDURE, casting("polyjuice")]);
  });

  test("each teammate answers the opening in turn", () => {
    const mate = { square: "forest", life: 2 };
    const story = year(
      [
        { ...mate, sheet: "harry", missions: [4], objects: ["map"], hand: ["reducto", "ageing"] },
        { ...mate, sheet: "ron", hand: ["episkey"] },
      ],
      { ...CORRECTED, teams: "together" },
    );
    expect(story.attempt(4).actors).toEqual([0]);
    expect(story.play(ENDURE).actors).toEqual([1]);
    expect(story.cast("episkey").state.phase.fight).toMatchObject({
      corners: [{ seat: 1 }],
      go: 0,
    });
  });
});

describe("a Death Eater", () => {
  const meeting = (options = ADULT) =>
    year(["hermione", "ron", "luna"], options)
      .guard("owlery", "lucius")
      .guard("bell-tower", "dolohov");

  test("is picked by the player to the right, among those who are left", () => {
    const story = meeting().land("owlery");
    expect([story.actors, story.moves().map(({ sheet }) => sheet)]).toEqual([
      [1],
      ["lucius", "dolohov"],
    ]);
    expect(story.refusal({ type: "pick", sheet: "bellatrix" })).toBe("no_such_death_eater");
    expect(story.play({ type: "pick", sheet: "dolohov" }).foe.sheet).toBe("dolohov");
  });

  test("leaves the game with his sheet when he is beaten, and the last is picked unasked", () => {
    const story = meeting().stack("spell", "rictusempra").land("owlery");
    story.play({ type: "pick", sheet: "dolohov" }).foe.life = 1;
    story.attack(6, 6, 6, 6);
    expect(story.state.deathEaters).toEqual([{ sheet: "lucius", square: "bell-tower" }]);
    expect(story.land("bell-tower").foe.sheet).toBe("lucius");
  });

  test("answers an attack, when the game runs him and when a player does", () => {
    const attacked = (autoDeathEaters) => {
      const story = meeting({ ...ADULT, autoDeathEaters }).stack("spell", "protego");
      story.land("owlery").play({ type: "pick", sheet: "dolohov" });
      return story.attack(6, 6, 6, 6);
    };
    expect(attacked(true).heard("blocked")).toEqual([{ type: "blocked", seat: null }]);
    expect(attacked(false).moves(1)).toEqual([ENDURE, casting("protego")]);
  });

  test("is the toughest one, when a bot picks", () => {
    const story = meeting().guard("dark-tower", "bellatrix").land("owlery");
    expect(hogwarts.bot(story.view(1), "normal", seeded("pick")).sheet).toBe("bellatrix");
  });
});
