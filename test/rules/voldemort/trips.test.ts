import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import { distance } from "#shared/games/hogwarts/core/map.ts";
import { voldemort } from "#shared/games/hogwarts/voldemort/index.ts";
import { before } from "./story.ts";

const FETCH = { type: "fetch", token: "sword" };
const journey = (war) => war.events().flatMap(({ by, to }) => (by ? `${by} ${to}` : []));

/** Harry has stopped on a square, and the sword lies on another. */
function stopped(square, sword, seats = 4) {
  const war = before(seats, { corrected: true, allHeroes: false }).set("harry", { square });
  return war.with({ lying: { sword }, phase: { type: "place", pawn: "harry", orders: [] } });
}

/** The tokens that are ever laid where feet cannot go. */
function everFar(seats) {
  const options = { corrected: true, allHeroes: false };
  const far = range(200).flatMap((seed) =>
    Object.entries(voldemort.setup(options, seats, quietStep(seeded(seed))).lying)
      .filter(([, id]) => distance("start", id) === Infinity)
      .map(([token]) => token),
  );
  return [...new Set(far)].sort();
}

test("only the heroes' tokens may lie out of reach of feet, and never a lone hero's sword", () => {
  expect([4, 3, 2].map(everFar)).toEqual([["fang", "sword"], ["fang", "sword"], ["fang"]]);
});

test("a hero who stops on a tower is offered the trip", () => {
  const war = stopped("10.4", "cave").rolled("harry", 3, 3).walk(["bell-tower"]);
  expect(war.moves()).toEqual([FETCH, { type: "pass" }]);
});

test("Floo powder fetches a weapon from a tower, and the hero comes back", () => {
  const war = stopped("bell-tower", "cave").play(FETCH);
  expect(journey(war)).toEqual(["floo cave", "back bell-tower"]);
  expect(war.pawn("harry")).toMatchObject({ tokens: ["sword"], floo: 0, portkey: 1, back: null });
  expect(war.turn).toBe("ron");
});

test("a Portkey fetches it from the graveyard, and only from the pitch", () => {
  expect(stopped("bell-tower", "graveyard").refusal(FETCH)).toBe("wrong_square");
  expect(stopped("pitch", "cave").refusal(FETCH)).toBe("wrong_square");
  expect(stopped("pitch", "graveyard").set("harry", { portkey: 0 }).refusal(FETCH)).toBe(
    "no_portkey",
  );
  const war = stopped("pitch", "graveyard").play(FETCH);
  expect(journey(war)).toEqual(["portkey graveyard", "back pitch"]);
  expect(war.pawn("harry")).toMatchObject({ tokens: ["sword"], floo: 1, portkey: 0 });
});

test("a weapon found at the Ministry strikes the locket on the same trip", () => {
  const war = stopped("bell-tower", "ministry", 2).roll(6, 1).play(FETCH);
  expect(war.event("struck")).toMatchObject({ horcrux: "locket", destroyed: true });
  expect(war.pawn("harry").square).toBe("bell-tower");
});

test("the heroes' last powder is kept for the locket, while it stands", () => {
  const war = stopped("bell-tower", "cave", 3).set("ron", { floo: 0 });
  expect(war.refusal(FETCH)).toBe("last_floo");
  expect(war.with({ horcruxes: ["ring"] }).refusal(FETCH)).toBeUndefined();
});

test("no trip goes for a weapon that lies in the castle", () => {
  expect(stopped("bell-tower", "9.4").refusal(FETCH)).toBe("wrong_target");
});
