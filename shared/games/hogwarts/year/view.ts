import type { Chance } from "#shared/engine/chance.ts";
import { unseen } from "#shared/engine/deck.ts";
import type { Seat } from "#shared/engine/game.ts";
import { copyState } from "#shared/engine/json.ts";
import { at } from "#shared/engine/list.ts";
import { HELD_DECKS } from "../core/content/places.ts";
import { foeBacks, laidCards } from "./fight/fighters.ts";
import { isMagic } from "./hand.ts";
import { supporters } from "./match.ts";
import { BOX, shuffleDecks } from "./setup.ts";
import type { CardId, PublicState, State, View } from "./shapes.ts";
import { teamOf } from "./teams.ts";

function runsDeathEater({ phase }: PublicState, you: Seat | null): boolean {
  const foe = phase.type === "fight" ? phase.fight.foe : null;
  return you !== null && foe?.kind === "death-eater" && foe.runner === you;
}

export function view(state: State, you: Seat | null): View {
  const { phase, matchHands } = state;
  const team = you === null ? null : teamOf(state, you);
  const side =
    phase.type === "match" && you !== null
      ? supporters(state, phase.rival).findIndex((seats) => seats.includes(you))
      : -1;
  return {
    options: state.options,
    seats: state.seats,
    round: state.round,
    lastRound: state.lastRound,
    turn: state.turn,
    again: state.again,
    picked: state.picked,
    phase,
    pupils: state.pupils,
    teams: state.teams,
    lying: state.lying,
    spent: state.spent,
    deathEaters: state.deathEaters,
    truces: state.truces,
    you,
    hands: state.hands.map((hand, seat) => (teamOf(state, seat) === team ? hand : [])),
    missions: state.missions.map((missions, owner) => (owner === team ? missions : [])),
    missionCounts: state.missions.map(({ length }) => length),
    foeHand: runsDeathEater(state, you) ? state.foeHand : [],
    matchHands: [side === 0 ? matchHands[0] : [], side === 1 ? matchHands[1] : []],
    matchCounts: [matchHands[0].length, matchHands[1].length],
  };
}

/** Fills a list up to its known size from a pile. */
function fill<Card>(list: Card[], size: number, pile: Card[]): void {
  list.push(...pile.splice(0, Math.max(0, size - list.length)));
}

/** Deals an unseen Death Eater the cards of his sheet, less those that he has played. */
function dealFoeHand(state: State): void {
  const foe = state.phase.type === "fight" ? state.phase.fight.foe : null;
  if (foe?.kind !== "death-eater") return;
  for (const deck of ["spell", "potion"] as const) {
    const dealt: CardId[] = [];
    fill(dealt, foeBacks(foe)[deck], state.decks[deck].pile);
    state.foeHand.push(...dealt.filter(isMagic));
  }
}

export function imagine(seen: View, chance: Chance): State {
  const { you, missionCounts, matchCounts, ...known } = copyState(seen);
  const { phase } = known;
  const fight = phase.type === "fight" ? phase.fight : null;
  const cards = [...known.hands.flat(), ...known.foeHand, ...(fight ? laidCards(fight) : [])];
  const played = phase.type === "match" ? phase.match.played : [];

  // A mission that is being fought is in plain sight, and still in its team's hand.
  const fighting = at(known.missions, teamOf(known, known.turn));
  if (fight?.foe.kind === "mission" && fighting.length === 0) fighting.push(fight.foe.mission);
  const piles = {
    ...BOX,
    spell: unseen<CardId>(BOX.spell, cards),
    potion: unseen<CardId>(BOX.potion, cards),
    book: unseen<CardId>(BOX.book, cards),
    mission: unseen(BOX.mission, known.missions.flat()),
    quidditch: unseen(BOX.quidditch, [...played, ...known.matchHands.flat()]),
  };
  const state: State = { ...known, decks: shuffleDecks(piles, chance) };
  const { decks } = state;

  for (const [seat, { backs }] of state.pupils.entries()) {
    const hand = at(state.hands, seat);
    if (hand.length > 0) continue;
    for (const deck of HELD_DECKS) fill(hand, hand.length + backs[deck], decks[deck].pile);
  }
  for (const [team, size] of missionCounts.entries()) {
    fill(at(state.missions, team), size, decks.mission.pile);
  }
  for (const side of [0, 1] as const)
    fill(state.matchHands[side], matchCounts[side], decks.quidditch);
  if (!runsDeathEater(state, you)) dealFoeHand(state);
  return state;
}
