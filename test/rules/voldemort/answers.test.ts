import { expect, test } from "vitest";
import { after } from "./story.ts";

const cast = (pawn, card) => ({ type: "cast", pawn, card, target: null });
const types = (war) => war.events().map(({ type }) => type);

/** Hermione, in seat 3, has just come upon Lucius. */
function fight(hero, foe) {
  const war = after({ corrected: true }).set("lucius", { square: "12.4", life: 6, hand: foe });
  war.set("hermione", { square: "10.4", hand: hero }).rolled("hermione", 3, 4);
  return war.walk(["bell-tower", "12.4"], { foe: "lucius" });
}

test("Hermione hits Lucius on 4 and 5; he plays no card, dodges with 2 and 4, and loses 3 life", () => {
  const war = fight([], ["protego"]).do("attack", 2, 4, 5, 3);
  expect(war.event("attacked")).toMatchObject({ damage: 2, dodges: [], waits: true });
  expect([war.actors, war.pawn("lucius").life]).toEqual([[0], 6]);
  expect(war.do("pass", 2, 4).event("dodged").dodges).toEqual([2, 4]);
  expect([war.actors, war.pawn("lucius").life]).toEqual([[0], 3]);
  expect(war.moves()).toContainEqual({ type: "attack" });
});

test("a shield answers a card that would have ended the fight, and its player keeps the go", () => {
  const war = fight(["stupefy"], ["protego"]).set("lucius", { life: 1 });
  war.play(cast("hermione", "stupefy")).play(cast("lucius", "protego"));
  expect(war.event("hurt")).toMatchObject({ pawn: "lucius", shielded: true, life: 1 });
  expect([war.actors, war.moves()]).toEqual([[0], [{ type: "attack" }]]);
});

test("only a defence card answers, and nobody attacks or passes out of turn", () => {
  const war = fight([], ["stupefy", "episkey"]);
  expect(war.refusal({ type: "pass" })).toBe("not_now");
  war.do("attack", 4, 1, 1, 1);
  expect(war.moves()).toEqual([cast("lucius", "episkey"), { type: "pass" }]);
  expect(war.refusal(cast("lucius", "stupefy"))).toBe("not_a_defence");
  expect(war.refusal({ type: "attack" })).toBe("answer_first");
});

test("the attacker cannot tell a target who could answer from one who could not", () => {
  const seen = (card) => {
    const war = fight([], [card]).do("attack", 4, 1, 1, 1);
    const asked = [war.actors, war.view(3), war.events(3)];
    return [asked, war.do("pass", 3).view(3), war.events(3)];
  };
  expect(seen("stupefy")).toEqual(seen("protego"));
  expect(seen("stupefy")[0][0]).toEqual([0]);
});

test("nobody is asked about a miss, or with an empty hand", () => {
  expect(fight([], ["protego"]).do("attack", 1, 1, 1, 1).event("attacked").waits).toBe(false);
  expect(types(fight([], []).do("attack", 4, 1, 1, 1, 3))).toEqual(["attacked", "hurt"]);
});

test("a go is the dice or one card: a defence card ends it", () => {
  const war = fight(["episkey"], []).play(cast("hermione", "episkey"));
  expect([war.actors, types(war)]).toEqual([[0], ["cast", "healed"]]);
});

test("an answer is one of the three cards", () => {
  const war = fight([], ["episkey", "episkey", "dittany", "protego"]);
  war.do("attack", 4, 1, 1, 1).roll(3).play(cast("lucius", "episkey"));
  war.play(cast("lucius", "episkey"));
  war.do("attack", 4, 1, 1, 1).roll(3).play(cast("lucius", "dittany"));
  expect(war.refusal(cast("lucius", "protego"))).toBe("card_limit");
  war.do("attack", 1, 1, 1).do("attack", 4, 1, 1, 1, 3);
  expect(war.event("attacked").waits).toBe(false);
});

test("a Death Eater fights on the start square, and the hero that he beats can walk away", () => {
  const war = after({ corrected: true }).set("lucius", { square: "two-hands", hand: [] });
  war.set("ron", { life: 1, hand: [] }).rolled("lucius", 1);
  expect(war.refusal(war.walkMove(["start", "leaky-cauldron"]))).toBe("must_stop");
  war.walk(["start"], { foe: "ron" }).do("attack", 6, 1, 1, 3);
  expect(war.event("fell")).toMatchObject({ pawn: "ron" });
  expect(war.rolled("ron", 1, 1).walk(["two-hands"]).pawn("ron").square).toBe("two-hands");
});
