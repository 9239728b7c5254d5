import { expect, test } from "vitest";
import { range } from "#shared/engine/list.ts";
import { distance, SQUARE_IDS, SQUARES } from "#shared/games/hogwarts/core/map.ts";
import { LONGEST_MOVE, walks } from "#shared/games/hogwarts/core/movement.ts";
import { wayOf } from "#shared/games/hogwarts/voldemort/way.ts";
import { after, before, STONE, WAND } from "./story.ts";

test("Pettigrew begins on one die, and the heroes follow on two", () => {
  const war = before().do("roll", 3);
  expect(war.orders).toEqual([{ pawn: "pettigrew", dice: [3] }]);
  war.walk(["two-hands", "hogwarts"]).do("roll", 2, 5);
  expect(war.actors).toEqual([1]);
  expect(war.orders).toEqual([{ pawn: "harry", dice: [2, 5] }]);
});

test("no roll leaves a pawn without a move", () => {
  const stuck = SQUARE_IDS.filter((id) => distance("start", id) < Infinity).filter((id) =>
    range(LONGEST_MOVE).some(
      (roll) => walks(id, { least: roll + 1, most: roll + 1, stopsOn: null }, []).length === 0,
    ),
  );
  expect(stuck).toEqual([]);
});

test("nobody fights before the return", () => {
  const war = before().set("pettigrew", { square: "hogwarts" }).rolled("harry", 2, 2);
  expect(war.refusal(war.walkMove(["two-hands", "hogwarts"], { foe: "pettigrew" }))).toBe(
    "wrong_target",
  );
  war.walk(["two-hands", "hogwarts", "clock-tower", "9.4"]);
  expect([war.phase, war.turn]).toEqual(["start", "ron"]);
});

test.each([
  ["harry", "cauldron"],
  ["pettigrew", "sword"],
  ["harry", WAND],
  ["voldemort", STONE],
  ["lucius", WAND],
])("%s cannot take %s", (pawn, token) => {
  const war = pawn === "pettigrew" ? before() : after();
  war
    .set(pawn, { square: "9.4" })
    .with({ lying: { [token]: "10.4" } })
    .rolled(pawn, 1, 1);
  expect(war.refusal(war.walkMove(["10.4", "bell-tower"], { take: [token] }))).toBe("other_side");
  expect(war.moves().flatMap(({ take }) => take)).toEqual([]);
});

test("tokens are picked up in passing, two a turn at most, and only on the way", () => {
  const lying = { cauldron: "9.4", bone: "10.4", hand: "10.4", "harry-token": "3.4" };
  const war = before()
    .set("pettigrew", { square: "clock-tower" })
    .with({ lying })
    .rolled("pettigrew", 3);
  const taking = (...take) => war.walkMove(["9.4", "10.4", "bell-tower"], { take });
  expect(war.refusal(taking("cauldron", "bone", "hand"))).toBe("two_a_turn");
  expect(war.refusal(taking("harry-token"))).toBe("not_on_the_way");
  expect(war.refusal(taking("bone", "bone"))).toBe("not_on_the_way");
  expect(war.play(taking("cauldron", "hand")).pawn("pettigrew").tokens).toEqual([
    "cauldron",
    "hand",
  ]);
  expect(Object.keys(war.state.lying)).toEqual(["bone", "harry-token"]);
});

test.each([
  ["Action", "hogwarts", ["clock-tower", "9.4"]],
  ["Duel", "bell-tower", ["12.4", "13.4"]],
  ["Event", "10.4", ["bell-tower", "11.5"]],
  ["Book", "owlery", ["10.1", "9.1", "west-tower", "8.2"]],
])("a square of the unused %s deck does nothing", (_deck, from, path) => {
  const war = before()
    .set("harry", { square: from })
    .rolled("harry", 1, path.length - 1)
    .walk(path);
  expect(war.events().map(({ type }) => type)).toEqual(["walked"]);
  expect(war.turn).toBe("ron");
});

test("a common room gives a spell or a potion", () => {
  const war = before().set("harry", { hand: [] }).rolled("harry", 3, 3).walk(["two-hands"]);
  expect(war.play({ type: "draw", deck: "potion" }).pawn("harry").backs).toEqual({
    spell: 0,
    potion: 1,
  });
});

test("the dark side rolls for all seven pawns at once, and moves them in any order", () => {
  const war = after().endRound(1).do("roll", 6, 5, 1, 2, 3, 4, 5, 6);
  expect(war.orders.map(({ dice }) => dice)).toEqual([[6, 5], [1], [2], [3], [4], [5], [6]]);
  for (const { pawn } of war.orders.toReversed()) {
    expect(war.turn).toBe("voldemort");
    war.play(war.moves().find((move) => move.pawn === pawn));
  }
  expect([war.phase, war.turn]).toEqual(["start", "harry"]);
});

test("a Death Eater moves by his own ability, and draws where he stops", () => {
  const war = after().set("lucius", { square: "10.4", hand: [] }).rolled("lucius", 1);
  expect(war.refusal(war.walkMove(["9.4"]))).toBe("cannot_stop");
  expect(war.walk(["bell-tower", "12.4"]).pawn("lucius").backs).toEqual({ spell: 1, potion: 0 });
  war.set("lucius", { square: "hogwarts" }).rolled("lucius", 1).walk(["clock-tower", "8.5"]);
  expect(war.pawn("lucius").backs).toEqual({ spell: 1, potion: 1 });
});

test("Voldemort alone gains nothing on a life square", () => {
  const gain = (pawn) => {
    const war = after().set(pawn, { square: "11.5", life: 2 }).rolled(pawn, 1, 1);
    return war.walk(["infirmary"]).pawn(pawn).life - 2;
  };
  expect(["voldemort", "lucius", "ron"].map(gain)).toEqual([0, 4, 4]);
});

test("a walk is told by its path, and by a way in which no two links share a letter", () => {
  const war = before().rolled("harry", 1, 3);
  const path = ["two-hands", "hogwarts", "clock-tower", "8.5"];
  expect(war.walk(path).event("walked")).toMatchObject({ from: "start", path, way: "eees" });
  for (const { id: from, links } of SQUARES) {
    expect(new Set(links.map(({ to }) => wayOf(from, [to.id]))).size).toBe(links.length);
  }
});
