import { CARDS } from "#shared/games/hogwarts/year/hand.ts";
import { presets } from "#shared/games/hogwarts/year/options.ts";
import type { Year } from "#shared/games/hogwarts/year/shapes.ts";
import type { Audit } from "#test/rules/laws/audit.ts";

const HELD = ["spell", "potion", "book"];

const sameTeam = (state, one, other) =>
  one !== null && other !== null && (one - other) % state.teams.length === 0;

const foeOf = ({ phase }) => (phase.type === "fight" ? phase.fight.foe : {});

function hiddenHands(state, seat) {
  const hands = state.hands.filter((_, other) => !sameTeam(state, seat, other));
  return seat !== null && foeOf(state).runner === seat ? hands : [...hands, state.foeHand];
}

function hiddenMatchHands(state, seat) {
  const players = [state.turn, state.phase.type === "match" ? state.phase.rival : null];
  return state.matchHands.filter((_, side) => !sameTeam(state, seat, players[side]));
}

const orNull = (lists) => (lists.flat().length > 0 ? lists : null);

/** A card that is drawn, turned over, played, lost or stolen, or a mission that is dealt or begun. */
const SHOWING = [
  ...["drew", "action", "event", "cast", "attacked", "discarded", "exam", "stole"],
  ...["assigned", "fightStarted", "matchCard", "matchDrew"],
];

/** Deals afresh, among these lists, the items that match. Each list keeps its count of them. */
function redeal(lists, chance, matches = (_item) => true) {
  const items = chance.shuffle(lists.flat().filter(matches));
  for (const list of lists) {
    for (const [index, item] of list.entries()) if (matches(item)) list[index] = items.pop();
  }
}

export function pieces(state) {
  const { quidditch, ...decks } = state.decks;
  const tagged = (tag) => (id) => `${tag} ${id}`;
  const held = [...state.hands.flat(), ...state.foeHand, ...(foeOf(state).laid ?? [])];
  return [
    ...Object.entries(decks).flatMap(([name, { pile, discards }]) =>
      [...pile, ...discards].map(tagged(name)),
    ),
    ...held.map((card) => `${CARDS[card].deck} ${card}`),
    ...state.missions.flat().map(tagged("mission")),
    ...[...quidditch, ...state.matchHands.flat(), ...(state.phase.match?.played ?? [])].map(
      tagged("quidditch"),
    ),
    ...[
      ...Object.values(state.lying).flat(),
      ...state.pupils.flatMap(({ objects }) => objects),
      ...state.spent.map(({ object }) => object),
    ].map(tagged("object")),
  ];
}

const DEFAULTS = {};

export const audit: Audit<Year> = {
  options: [
    DEFAULTS,
    { mode: "adult", autoDeathEaters: false, dodge: true },
    { teams: "solo", length: "long" },
    { teams: "solo", mode: "adult", length: "classic" },
    { teams: "together" },
    { teams: "pairs" },
    { teams: "threes", autoDeathEaters: false },
    ...presets.map(({ options }) => options),
    { ...presets.at(-1).options, mode: "adult", dodge: true },
    { corrected: true, evenChances: true, teams: "threes" },
  ],
  levels: ["normal"],
  // A `normal` bot seldom barters or flees.
  thorough: [DEFAULTS],
  samples: 6,
  pieces,
  phases: [
    ...["choose", "post", "start", "walk", "meet", "pick", "place", "barter", "spoils", "put"],
    ...["mission", "duel", "death-eater", "pupil", "clash"].map((foe) => `fight ${foe}`),
    ...["answer", "flee", "forfeit", "match", "over"],
  ],
  phase({ phase }) {
    if (phase.type !== "fight") return phase.type;
    return phase.fight.incoming ? "answer" : `fight ${phase.fight.foe.kind}`;
  },
  secrets: {
    hands: (state, seat) => orNull(state.hands.filter((_, other) => !sameTeam(state, seat, other))),
    missions: (state, seat) =>
      orNull(state.missions.filter((_, team) => !sameTeam(state, seat, team))),
    "Death Eater's hand": (state, seat) =>
      seat !== null && foeOf(state).runner === seat ? null : orNull(state.foeHand),
    "Quidditch hands": (state, seat) => orNull(hiddenMatchHands(state, seat)),
    piles: ({ decks }) => decks,
  },
  shows: (event) => SHOWING.includes(event.type),
  follows: ({ round, lastRound, turn, pupils, teams, lying, phase }) => ({
    round,
    lastRound,
    turn,
    lying,
    phase: phase.type,
    pupils: pupils.map(({ square, life }) => ({ square, life })),
    points: teams.map(({ points }) => points),
  }),

  /** The cards of which every copy is in a pile or in a hand that the seat cannot see. */
  hidden(state, seat) {
    const counts = {};
    for (const card of hiddenHands(state, seat).flat()) counts[card] = (counts[card] ?? 0) + 1;
    for (const deck of HELD) {
      for (const card of state.decks[deck].pile) counts[card] = (counts[card] ?? 0) + 1;
    }
    return Object.keys(counts).filter((card) => counts[card] === CARDS[card].copies);
  },

  reshuffle(state, seat, chance) {
    const { decks } = state;
    for (const deck of HELD) {
      const lists = [decks[deck].pile, ...hiddenHands(state, seat)];
      redeal(lists, chance, (card) => CARDS[card].deck === deck);
    }
    for (const deck of ["action", "event", "duel"]) redeal([decks[deck].pile], chance);
    const missions = state.missions.filter((_, team) => !sameTeam(state, seat, team));
    redeal([decks.mission.pile, ...missions], chance, (number) => number !== foeOf(state).mission);
    redeal([decks.quidditch, ...hiddenMatchHands(state, seat)], chance);
  },
};
