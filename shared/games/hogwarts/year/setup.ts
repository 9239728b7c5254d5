import type { Chance } from "#shared/engine/chance.ts";
import type { Seat } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import { drawFrom, MAGIC_CARDS, newDeck } from "../core/cards.ts";
import { copiesOf, idsOf } from "../core/content/name.ts";
import { OBJECT_IDS } from "../core/content/objects.ts";
import { ROSETTES, type SquareId, TOWERS } from "../core/map.ts";
import { DEATH_EATER_IDS, PUPIL_IDS, type PupilId, SHEETS, startingDraws } from "../core/sheets.ts";
import { QUIDDITCH_DECK } from "../quidditch/content/cards.ts";
import { BOOKS } from "./content/books.ts";
import { DUELS } from "./content/foes.ts";
import { ACTIONS, EVENTS } from "./content/fortunes.ts";
import { MISSIONS } from "./content/missions.ts";
import { addToHand } from "./hand.ts";
import { headStart } from "./head-start.ts";
import { extraLife, isAdult, isSolo, type Options } from "./options.ts";
import { score } from "./pupil.ts";
import type { Decks, PublicState, Pupil, Rule, State, YearStep } from "./shapes.ts";
import { membersOf, teamCount, teammates } from "./teams.ts";
import { startTurn } from "./turn.ts";

const MISSIONS_DEALT = 5;
const MISSIONS_DEALT_TO_A_CROWD = 3;
const CROWD = 7;

/** Every card that is ever in a pile. A mission's Combat card is not: it is taken by its number. */
export const BOX = {
  ...MAGIC_CARDS,
  book: copiesOf(BOOKS),
  action: copiesOf(ACTIONS),
  event: copiesOf(EVENTS),
  duel: idsOf(DUELS),
  mission: MISSIONS.map(({ number }) => number),
  quidditch: QUIDDITCH_DECK,
};

export function shuffleDecks(cards: { [Name in keyof Decks]: Pile<Name> }, chance: Chance): Decks {
  return {
    spell: newDeck(cards.spell, chance),
    potion: newDeck(cards.potion, chance),
    book: newDeck(cards.book, chance),
    action: newDeck(cards.action, chance),
    event: newDeck(cards.event, chance),
    duel: newDeck(cards.duel, chance),
    mission: newDeck(cards.mission, chance),
    quidditch: chance.shuffle(cards.quidditch),
  };
}

type Pile<Name extends keyof Decks> = Readonly<
  Decks[Name] extends { pile: infer Cards } ? Cards : Decks[Name]
>;

function scatterObjects(chance: Chance): State["lying"] {
  const lying: State["lying"] = {};
  for (const [rank, object] of chance.shuffle(OBJECT_IDS).entries()) {
    const rosette = at(ROSETTES, rank);
    lying[rosette] = [...(lying[rosette] ?? []), object];
  }
  return lying;
}

export function assignMission(state: State, team: number, step: YearStep): void {
  const mission = drawFrom(state.decks.mission, step);
  if (mission === null) return;
  at(state.missions, team).push(mission);
  const assigned = { type: "assigned", team } as const;
  step.whisper(membersOf(state, team), { ...assigned, mission }, { ...assigned, mission: null });
}

export function setup(options: Options, seats: number, step: YearStep): State {
  const teams = range(teamCount({ options, seats }));
  const state: State = {
    options,
    seats,
    round: 1,
    lastRound: false,
    turn: 0,
    again: false,
    picked: 0,
    phase: { type: "choose" },
    pupils: [],
    teams: teams.map(() => ({ points: 0, done: [], matches: 0 })),
    lying: scatterObjects(step.chance),
    spent: [],
    deathEaters: [],
    truces: [],
    hands: range(seats).map(() => []),
    missions: teams.map(() => []),
    foeHand: [],
    matchHands: [[], []],
    decks: shuffleDecks(BOX, step.chance),
  };
  const dealt = seats >= CROWD ? MISSIONS_DEALT_TO_A_CROWD : MISSIONS_DEALT;
  for (const team of teams) {
    const hands = options.corrected ? membersOf(state, team).length : 1;
    for (let count = 0; count < dealt * hands; count++) assignMission(state, team, step);
  }
  return state;
}

const freeTowers = ({ deathEaters }: PublicState): SquareId[] =>
  TOWERS.filter((tower) => !deathEaters.some(({ square }) => square === tower));

function startYear(state: State, step: YearStep): void {
  for (const team of state.teams.keys()) {
    score(state, team, headStart(state, team), "head-start", step);
  }
  step.emit({ type: "round", round: state.round });
  startTurn(state, step);
}

/** When a player is Draco, the sixth token is a second one of the other five. */
function postDeathEater(state: State, square: SquareId, step: YearStep): void {
  const next = at(DEATH_EATER_IDS, state.deathEaters.length);
  const sheet = state.pupils.some((pupil) => pupil.sheet === next)
    ? step.chance.pick(state.deathEaters).sheet
    : next;
  state.deathEaters.push({ sheet, square });
  step.emit({ type: "posted", sheet, square });
  if (state.deathEaters.length === DEATH_EATER_IDS.length) startYear(state, step);
}

function placeDeathEaters(state: State, step: YearStep): void {
  const { options } = state;
  if (!isAdult(options) || isSolo(options)) {
    startYear(state, step);
  } else if (options.autoDeathEaters) {
    // The Clock Tower is the castle's front door.
    const towers = step.chance.shuffle(TOWERS.filter((tower) => tower !== "clock-tower"));
    for (const tower of towers.slice(0, DEATH_EATER_IDS.length)) postDeathEater(state, tower, step);
  } else {
    state.phase = { type: "post" };
  }
}

/** The sheet tells everyone else what the backs are. */
function dealHand(state: State, seat: Seat, sheet: PupilId, step: YearStep): void {
  const cards = startingDraws(sheet).flatMap((deck) => drawFrom(state.decks[deck], step) ?? []);
  for (const card of cards) addToHand(state, seat, card);
  step.whisper(teammates(state, seat), { type: "drew", seat, cards });
}

export function newPupil(options: Options, sheet: PupilId): Pupil {
  return {
    sheet,
    square: "start",
    life: SHEETS[sheet].life + extraLife(options),
    objects: [],
    floo: isAdult(options) ? 1 : 2,
    portkey: 1,
    backs: { spell: 0, potion: 0, book: 0 },
    back: null,
    waiting: false,
    setOut: false,
  };
}

export const choose: Rule<"choose"> = {
  offers: () => PUPIL_IDS.map((sheet) => ({ type: "choose", sheet })),
  fault: ({ pupils }, _seat, move) =>
    pupils.some(({ sheet }) => sheet === move.sheet) ? "pupil_taken" : null,
  apply(state, seat, { sheet }, step) {
    state.pupils.push(newPupil(state.options, sheet));
    step.emit({ type: "chose", seat, sheet });
    dealHand(state, seat, sheet, step);
    if (state.pupils.length === state.seats) placeDeathEaters(state, step);
  },
};

export const post: Rule<"post"> = {
  offers: (known) => freeTowers(known).map((square) => ({ type: "post", square })),
  fault: (known, _seat, { square }) =>
    freeTowers(known).includes(square) ? null : "not_a_free_tower",
  apply: (state, _seat, { square }, step) => postDeathEater(state, square, step),
};
