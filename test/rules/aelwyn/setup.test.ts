import { parse } from "valibot";
import { expect, test } from "vitest";
import { looseRocks } from "#shared/games/aelwyn/chests.ts";
import { DISCIPLINES, HERO_IDS, SHEETS } from "#shared/games/aelwyn/content/heroes.ts";
import { DIFFICULTIES, LEVELS } from "#shared/games/aelwyn/content/levels.ts";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import { wallsInReserve } from "#shared/games/aelwyn/walls.ts";
import { Story } from "#test/fixtures/scripted.ts";
import { Siege } from "./siege.ts";

test("a game opens with six heroes at 9, eight pillars, eight rocks, nine walls and the Tank to roll", () => {
  const { state } = new Siege();
  expect(state.heroes.map(({ id, life }) => [id, life])).toEqual(
    ["tank", "archer", "healer", "thief", "mage", "monk"].map((id) => [id, 9]),
  );
  expect(Object.values(state.white)).toEqual(Array(4).fill("standing"));
  expect(state.black).toEqual({
    silence: "open",
    berserk: "open",
    demon: "open",
    possession: "open",
  });
  expect(looseRocks(state).join()).toBe("red,red,red,red,yellow,yellow,yellow,black");
  expect(wallsInReserve(state)).toBe(9);
  expect(state.phase).toEqual({ type: "roll", hero: "tank" });
});

test("the seats choose in turn until all six heroes are shared, and the last needs no choice", () => {
  const game = new Story(aelwyn, parse(aelwyn.options, {}), 4);
  game.play({ type: "choose", hero: "monk" }, 0);
  expect(game.refusal({ type: "choose", hero: "monk" }, 1)).toBe("hero_taken");
  for (const hero of ["thief", "tank", "mage", "archer"]) game.play({ type: "choose", hero });
  expect(game.state.heroes.map(({ seat }) => seat)).toEqual([2, 0, 1, 1, 3, 0]);
  expect(game.actors).toEqual([2]);
});

test("with one hero each, the cube starts on the first hero present and skips the absent", () => {
  const game = new Siege({ party: ["monk", "archer"] });
  expect(game.state.waiting).toEqual(["archer", "monk"]);
  game.tactics({ archer: [5, 1] }).wave(0);
  expect(game.state.waiting).toEqual(["monk", "archer"]);
});

test("each hero masters one discipline and knows nothing of another: the Tank, of Wall", () => {
  expect(HERO_IDS.map((id) => SHEETS[id].dominant)).toEqual(DISCIPLINES);
  expect(SHEETS.tank.unknown).toBe("wall");
  for (const id of HERO_IDS) expect(SHEETS[id].unknown).not.toBe(SHEETS[id].dominant);
});

test.each(DIFFICULTIES)(
  "the %s board doubles each hero once, and its arrows point at hexagons",
  (level) => {
    const { cells, hexagons } = LEVELS[level].board;
    const marks = hexagons.filter(({ doubles }) => doubles);
    expect(marks.map(({ doubles }) => doubles).sort()).toEqual(HERO_IDS.toSorted());
    for (const { doubles, discipline } of marks) expect(SHEETS[doubles].dominant).toBe(discipline);
    for (const target of hexagons.flatMap(({ reach }) => reach)) expect(cells[target]).toBeTruthy();
  },
);

test.each(DIFFICULTIES)("the %s board always leaves a hero a hexagon that it knows", (level) => {
  for (const id of HERO_IDS) {
    const known = LEVELS[level].board.hexagons.filter(
      (hex) => hex.discipline !== SHEETS[id].unknown,
    );
    expect(known.length).toBeGreaterThan(HERO_IDS.length);
  }
});

test("the default level plays the printed numbers, and each house level is harsher in three ways", () => {
  expect(new Siege().state.options.level).toBe("printed");
  expect(LEVELS.printed).toMatchObject({ reinforcements: 0, chestCost: 5 });
  for (const [easier, harder] of [
    [LEVELS.printed, LEVELS.heroic],
    [LEVELS.heroic, LEVELS.legendary],
  ]) {
    expect(harder.board.hexagons.length).toBeLessThan(easier.board.hexagons.length);
    expect(harder.reinforcements).toBeGreaterThan(easier.reinforcements);
    expect(harder.chestCost).toBeGreaterThan(easier.chestCost);
  }
});
