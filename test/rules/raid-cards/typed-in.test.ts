import { expect, test } from "vitest";
import { BLANK, cardOf, problemsOf } from "#client/games/raid/cards/draft.ts";
import { Fight } from "../raid/fight.ts";

const ZAMAZENTA = {
  ...BLANK,
  name: "Zamazenta V",
  hp: "230",
  type: "metal",
  weakness: "fire",
  resistance: "grass",
  attacks: [{ name: "Tackle", damage: "130", text: "" }],
};

/** The Grass Boss of level 3 hits the first pair for 70, then for 180. */
async function hitTwice(draft) {
  const fight = new Fight({ boss: "mossmoth", level: 3, weakness: true }).pick(await cardOf(draft));
  return fight.boss("1a", "1e");
}

const knockOuts = (fight) => fight.events().filter(({ type }) => type === "knockedOut").length;

test("Zamazenta V, typed in, takes 190 of a Grass Boss's 70 and 180, and stands", async () => {
  const fight = await hitTwice(ZAMAZENTA);
  expect(fight.pokemon(0).damage).toBe(190);
  expect(knockOuts(fight)).toBe(0);
  expect(knockOuts(await hitTwice({ ...ZAMAZENTA, resistance: "" }))).toBe(1);
});

test("a typed ability is played", async () => {
  const abilities = [{ name: "", text: "This Pokémon takes 20 less damage from attacks." }];
  expect((await hitTwice({ ...ZAMAZENTA, abilities })).pokemon(0).damage).toBe(150);
});

test("an older card's Weakness adds, and its Resistance takes 20", async () => {
  expect(await cardOf({ ...ZAMAZENTA, plus: 20, minus: 20 })).toMatchObject({
    weaknesses: [{ type: "fire", plus: 20 }],
    resistances: [{ type: "grass", minus: 20 }],
  });
});

test("a blank ability is left out, and one with only a name is asked for its text", async () => {
  const withAbility = (name) => ({ ...ZAMAZENTA, abilities: [{ name, text: " " }] });
  expect(problemsOf(withAbility(""))).toEqual([]);
  expect((await cardOf(withAbility(""))).abilities).toEqual([]);
  expect(problemsOf(withAbility("Shield"))).toEqual([expect.stringContaining("its text")]);
});
