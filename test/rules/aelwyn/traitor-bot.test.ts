import { expect, test, vi } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import { SKILLS } from "#shared/games/aelwyn/bot/skill.ts";
import { playAsSuspect } from "#shared/games/aelwyn/bot/suspect.ts";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import { decider } from "#shared/games/aelwyn/party.ts";
import { expose } from "#shared/games/aelwyn/possession.ts";
import { dealt } from "./siege.ts";

const [ARCHER, HEALER, THIEF, NOBODY] = [1, 2, 3, 12];
const TRIES = 300;

const viewOf = (game) => game.view(game.actors[0]);

/** The share of tries in which the bot to move makes each move. */
function habits(game) {
  const chance = seeded("habits");
  const shares = new Map();
  for (const _ of range(TRIES)) {
    const { type, hex, hero, pillar } = aelwyn.bot(viewOf(game), "normal", chance);
    const move = [type, hex ?? hero ?? pillar].join(" ").trim();
    shares.set(move, (shares.get(move) ?? 0) + 1 / TRIES);
  }
  return shares;
}

const placing = (place) => dealt(place).do("rest").do("rest").roll(12).do("roll");
const blackRock = (place, white = {}) => {
  const game = dealt(place);
  Object.assign(game.state.white, white);
  return game.tactics({ thief: [5, 14] }).wave(0, 8);
};

/** The traitor's place in the deal, the position, and the move that the team wants there. */
const DECISIONS = {
  rolling: [ARCHER, (place) => dealt(place).give("life", { archer: 8 }), "roll"],
  placing: [THIEF, placing, "place 18"],
  shooting: [
    ARCHER,
    (place) =>
      dealt(place)
        .tactics({ archer: [12, 0], healer: [3, 6], thief: [3, 14], mage: [3, 10] })
        .wave(70),
    "shoot",
  ],
  healing: [
    HEALER,
    (place) =>
      dealt(place)
        .give("life", { healer: 2 })
        .tactics({ healer: [9, 5] })
        .wave(0),
    "heal",
  ],
  "the black rock": [THIEF, blackRock, "endure"],
};

test.each(Object.keys(DECISIONS))(
  "%s: a traitor bot often sabotages, a loyal one seldom",
  (name) => {
    const [place, position, wanted] = DECISIONS[name];
    expect(habits(position(place)).get(wanted)).toBeLessThan(0.7);
    expect(habits(position(NOBODY)).get(wanted)).toBeGreaterThan(0.9);
  },
);

test.each(Object.keys(DECISIONS))("%s: a loyal bot could make any move of a traitor's", (name) => {
  const [place, position] = DECISIONS[name];
  const [traitor, loyal] = [viewOf(position(place)), viewOf(position(NOBODY))];
  // The first draw settles whether the bot lapses: the lowest word says yes, the highest no.
  const loyalMoves = (seed) =>
    [0, 2 ** 32 - 1].map((first) => {
      const stream = seeded(seed);
      const word = () => {
        const drawn = stream.word();
        return stream.drawn === 1 ? first : drawn;
      };
      const chance = Object.assign(seeded(seed), { word });
      return aelwyn.bot(loyal, "normal", chance);
    });
  for (const seed of range(30))
    expect(loyalMoves(seed)).toContainEqual(aelwyn.bot(traitor, "normal", seeded(seed)));
});

test.each(Object.keys(DECISIONS))(
  "%s: a hint shows no lapse, and so tells of no plaque",
  (name) => {
    const [place, position] = DECISIONS[name];
    const hint = (view) => aelwyn.bot(view, "normal", seeded("hint"));
    const cleared = position(NOBODY);
    cleared.hero(decider(cleared.state)).plaque = false;
    expect(hint(viewOf(position(place)))).toEqual(hint(viewOf(cleared)));
  },
);

test("a traitor never cures its own hero", () => {
  const moves = [...habits(DECISIONS.healing[1](HEALER)).keys()];
  expect(moves).toContain("cure tank");
  expect(moves).not.toContain("cure healer");
});

test("a traitor brings down the last white pillar, which a loyal bot never does", () => {
  const ruins = { ne: "fallen", se: "fallen", sw: "fallen" };
  expect([...habits(blackRock(NOBODY, ruins)).keys()]).toEqual(["endure"]);
  expect([...habits(blackRock(THIEF, ruins)).keys()]).toEqual(["sacrifice nw"]);
});

test("once exposed, a traitor always sabotages", () => {
  const game = placing(THIEF);
  expose(game.state, game.hero("thief"), quietStep(seeded(0)));
  expect(habits(game).has("place 18")).toBe(false);
});

test("a traitor thinks as much as a loyal bot, so that its speed tells nothing", () => {
  const thoughts = (place, seed) => {
    const view = viewOf(placing(place));
    const forTeam = vi.fn(() => aelwyn.moves(view)[0]);
    playAsSuspect(view, aelwyn.moves(view), seeded(seed), forTeam, SKILLS.normal);
    return forTeam.mock.calls;
  };
  for (const seed of range(10)) {
    expect(thoughts(THIEF, seed)).toHaveLength(1);
    expect(thoughts(THIEF, seed)).toEqual(thoughts(NOBODY, seed));
  }
});
