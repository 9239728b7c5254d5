import { expect, test } from "vitest";
import { optionsOf } from "#shared/engine/presets.ts";
import { SHEETS } from "#shared/games/hogwarts/core/sheets.ts";
import { voldemort } from "#shared/games/hogwarts/voldemort/index.ts";
import { after, before, STONE } from "./story.ts";

test("`printed` has the corrected rulings and no house rule", () => {
  const printed = voldemort.presets.find(({ id }) => id === "printed");
  expect(optionsOf(voldemort, printed)).toEqual({
    corrected: true,
    allHeroes: false,
    countdowns: false,
    headStart: false,
  });
});

test.each([
  [{ allHeroes: false }, 2, 2, 6],
  [{ allHeroes: false }, 3, 4, 3],
  [{ allHeroes: false }, 4, 6, 0],
  [{ allHeroes: true }, 2, 6, 0],
])("a head start with %j at %i seats leaves %i Horcruxes and gives %i life", (...row) => {
  const [options, seats, horcruxes, life] = row;
  const war = before(seats, { ...options, headStart: true });
  expect(war.state.horcruxes).toHaveLength(horcruxes);
  expect(war.pawn("harry").life).toBe(SHEETS.harry.life + life);
  expect(war.pawn("pettigrew").life).toBe(SHEETS.pettigrew.life);
});

test.each([
  [true, 11],
  [false, null],
])("with countdowns %s, the last Horcrux or a Hallow sets the deadline %s", (countdowns, round) => {
  const early = before(4, { countdowns }).with({ horcruxes: ["nagini"] });
  early
    .set("ron", { square: "clock-tower", tokens: ["fang"] })
    .turnTo("ron")
    .do("strike", 6, 1);
  const late = after({ countdowns }).with({ lying: { [STONE]: "two-hands" } });
  late.rolled("harry", 1, 1).walk(["two-hands"], { take: [STONE] });
  expect([early.state.deadline, late.state.deadline]).toEqual([round, round]);
});
