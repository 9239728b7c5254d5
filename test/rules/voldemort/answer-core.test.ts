import { expect, test } from "vitest";
import { ScriptedChance } from "#shared/engine/scripted-chance.ts";
import {
  aim,
  answerFault,
  awaitsAnswer,
  defend,
  fightRules,
  land,
  newStance,
} from "#shared/games/hogwarts/core/combat.ts";
import { chanceToTake, sensibleAnswer } from "#shared/games/hogwarts/core/tactics.ts";

const CORRECTED = fightRules({ corrected: true }, "wizard", 3);
const ONE_SPELL = { spell: 1, potion: 0 };
const having = (...played) => ({ ...newStance("ron"), played });

function dice(...faces) {
  const chance = new ScriptedChance("answers");
  chance.dice.push(...faces);
  return chance;
}

test("only a card foe leaves a free card before the attack, once the rulings are corrected", () => {
  expect(CORRECTED).toEqual({ limit: 3, answers: true, diceOrCard: true });
  expect(fightRules({ corrected: true }, "card", 5).diceOrCard).toBe(false);
  expect(fightRules({ corrected: false }, "wizard", 3)).toMatchObject({
    answers: false,
    diceOrCard: false,
  });
});

test("a target is asked when the attack would hurt and its backs leave room for a defence", () => {
  expect(awaitsAnswer(CORRECTED, 2, having(), ONE_SPELL)).toBe(true);
  expect(awaitsAnswer({ ...CORRECTED, answers: false }, 2, having(), ONE_SPELL)).toBe(false);
  expect(awaitsAnswer(CORRECTED, 0, having(), ONE_SPELL)).toBe(false);
  expect(awaitsAnswer(CORRECTED, 2, { ...having(), shields: 1 }, ONE_SPELL)).toBe(false);
  expect(awaitsAnswer(CORRECTED, 2, having(), { spell: 0, potion: 0 })).toBe(false);
  expect(awaitsAnswer(CORRECTED, 2, having("reducto", "ageing", "stupefy"), ONE_SPELL)).toBe(false);
});

test("with one card of each deck allowed, only the other deck can answer", () => {
  const rules = { ...CORRECTED, limit: "one-each" };
  expect(awaitsAnswer(rules, 2, having("reducto"), ONE_SPELL)).toBe(false);
  expect(awaitsAnswer(rules, 2, having("ageing"), ONE_SPELL)).toBe(true);
  expect(answerFault(having("reducto"), "protego", "one-each")).toBe("card_limit");
  expect(answerFault(having("reducto"), "polyjuice", "one-each")).toBe(null);
  expect(answerFault(having(), "reducto", 3)).toBe("not_a_defence");
  expect(answerFault(having(), "revelio", 3)).toBe("not_a_defence");
});

test("a shield in answer cancels the blow and spares the dodge; a cure comes before the wound", () => {
  const landing = (card) => {
    const [lucius, ron] = [
      { sheet: "lucius", life: 6 },
      { sheet: "ron", life: 2 },
    ];
    const [chance, guard] = [dice(6, 6, 1, 1, 3), having()];
    const blow = aim(lucius, newStance("lucius"), null, "ron", chance);
    defend(ron, guard, card);
    return { ...land(blow, [lucius, ron], guard, 0, chance), life: ron.life };
  };
  expect(landing("protego")).toMatchObject({ blow: { dodges: [] }, hit: { shielded: true } });
  expect(landing("episkey")).toMatchObject({ blow: { dodges: [1, 3] }, hit: { lost: 3 }, life: 2 });
});

test("the chance that dodged hits take so much life is exact", () => {
  expect(chanceToTake({ damage: 1, dodged: true }, 2)).toBeCloseTo(2 / 6);
  expect(chanceToTake({ damage: 2, dodged: true }, 1)).toBeCloseTo(35 / 36);
  expect(chanceToTake({ damage: 2, dodged: true }, 3)).toBeCloseTo(16 / 36);
  expect(chanceToTake({ damage: 3, dodged: false }, 4)).toBe(0);
});

test("a sensible wizard answers to stay standing, and keeps a card that would not help", () => {
  const answer = (life, hand, damage) =>
    sensibleAnswer({ sheet: "ron", life }, hand, { damage, dodged: false }, 0);
  expect(answer(1, ["episkey", "protego"], 5)).toBe("protego");
  expect(answer(3, ["episkey"], 3)).toBe("episkey");
  expect(answer(1, ["episkey"], 5)).toBe(null);
  expect(answer(7, ["protego"], 2)).toBe(null);
  expect(answer(7, ["protego"], 5)).toBe("protego");
});
