import { expect, test } from "vitest";
import { namesAt, phonesFor } from "#client/games/raid/seating.ts";
import { resultsOf, withLatecomer } from "#shared/games/raid/league/night.ts";

test.each([
  [[], 4],
  [["", "", "", ""], 4],
  [["Léa", "Tom", "Zoé", "Max"], 4],
  [["Léa", "Tom", "Zoé", ""], 3],
  [["Léa", "Tom", "Zoé", "lea"], 3],
  [["Léa", "Tom", "Léa", "Tom"], 2],
  [["Léa", "Léa", "Tom", "Tom"], 4],
])("pairs named %j are shared to %i phones", (pairNames, phones) => {
  expect(phonesFor({ pairNames })).toBe(phones);
});

test("a seat bears the names of its pairs, and the Boss's has none", () => {
  const options = { pairNames: ["Léa", "", "Zoé", "Max"], bossSeat: true };
  const names = [0, 1, 2, 3].map((seat) => namesAt(seat, 4, options));
  expect(names).toEqual([["Léa", "Max"], [], ["Zoé"], []]);
});

const raidOf = (id, names, verdict = null) => ({
  id,
  players: names.map((name) => ({ name, cards: [], power: 90 })),
  level: 1,
  standing: { verdict, dealt: [10, 20, 30, 40] },
});
const NIGHT = {
  raids: [raidOf("a", ["Léa", "Tom"]), raidOf("b", [..."BCDE"]), raidOf("c", ["Max"], "won")],
};

test("a latecomer takes the first spare pair, with what it has dealt", () => {
  const late = resultsOf(withLatecomer(NIGHT, "a", " Noé ")).find(({ name }) => name === "Noé");
  expect(late).toMatchObject({ raid: 1, damage: 30, teammates: ["Léa", "Tom"] });
});

test.each([
  ["a", " ", "noName"],
  ["a", "max", "playing"],
  ["b", "Noé", "noSpare"],
  ["c", "Noé", "noSpare"],
])("raid %s refuses the latecomer “%s”: %s", (raid, name, why) => {
  expect(withLatecomer(NIGHT, raid, name)).toBe(why);
});
