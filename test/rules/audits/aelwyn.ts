import { presets } from "#shared/games/aelwyn/options.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import type { Audit } from "#test/rules/laws/audit.ts";

const times = (count, name) => Array(Math.max(0, count)).fill(name);
const count = (list, item) => list.filter((each) => each === item).length;

/** What is out of its reserve, and the rest of the box: taking too many makes the list longer. */
const outOf = (total, used, name) => [...times(used, name), ...times(total - used, name)];

function pieces(state) {
  if (state.phase.type === "choose") return null;
  const onPillars = {
    red: count(Object.values(state.black), "sealed"),
    yellow: count(Object.values(state.white), "guarded"),
    black: 0,
  };
  const rocks = (total, rock) => outOf(total, onPillars[rock] + count(state.drawn, rock), rock);
  const hexagons = state.heroes.map(({ die }) => die?.at).filter((at) => typeof at === "number");
  const blue = state.heroes.filter(({ id, plaque }) => id === state.possessed && !plaque);
  return [
    ...rocks(4, "red"),
    ...rocks(3, "yellow"),
    ...rocks(1, "black"),
    ...outOf(
      9,
      state.heroes.reduce((total, hero) => total + hero.walls, 0),
      "wall",
    ),
    ...state.heroes.flatMap(({ id, life }) => outOf(9, life, `life of the ${id}`)),
    ...times(hexagons.length - new Set(hexagons).size, "a second die on a hexagon"),
    ...times(blue.length, "a possessed hero without its plaque"),
    ...Object.keys(state.white),
    ...Object.keys(state.black),
  ];
}

function knows(state, seat) {
  return (
    state.exposed || state.heroes.some((hero) => hero.id === state.possessed && hero.seat === seat)
  );
}

export const audit: Audit<Aelwyn> = {
  options: [
    ...presets.map(({ options }) => options),
    {},
    { level: "legendary", heroes: "one-each", traitor: "likely" },
    { corrected: true, traitor: "likely", heroes: "one-each" },
  ],
  open: ({ traitor }) => traitor === "never",
  phases: [
    "choose",
    "roll",
    "place",
    "wave",
    "shot",
    "shield",
    "heal",
    "rock",
    "walls",
    "teleport",
    "carry",
    "stay",
    "over",
  ],
  phase: ({ phase }) => phase.type,
  secrets: {
    "the possessed hero": (state, seat) => (knows(state, seat) ? null : state.possessed),
  },
  shows(event, after) {
    // A hero who would fall has its plaque turned up: a blue one keeps its last life.
    if (event.type === "attacked")
      return event.wounds.some(({ hero }) => after.exposed && hero === after.possessed);
    return event.type === "cure" || event.type === "ended";
  },
  follows: ({ heroes, white, black, cracks, spells, round, wave, attack, exposed }) => ({
    heroes: heroes.map(({ life, walls, die, plaque }) => ({ life, walls, die, plaque })),
    white,
    black,
    cracks,
    spells,
    round,
    wave,
    attack,
    exposed,
  }),
  samples: 15,
  pieces,
  hidden: (state, seat) => (knows(state, seat) ? [] : ["possessed"]),
  reshuffle(state, seat, chance) {
    if (knows(state, seat)) return;
    const holders = state.heroes.filter((hero) => hero.plaque && hero.seat !== seat);
    const others = [null, ...holders.map(({ id }) => id)].filter((id) => id !== state.possessed);
    if (others.length > 0) state.possessed = chance.pick(others);
  },
};
