import type { Seat } from "#shared/engine/game.ts";
import { at, remove } from "#shared/engine/list.ts";
import { useOf } from "../../core/cards.ts";
import { awaitsAnswer, castAttack, rollAttack, suffer } from "../../core/combat.ts";
import type { MagicId } from "../../core/content/magic.ts";
import { HELD_DECKS } from "../../core/content/places.ts";
import { DUELS, type Foe } from "../content/foes.ts";
import { type MissionNumber, mission } from "../content/missions.ts";
import { turnOver } from "../fortune.ts";
import { draw, putUnder, takeFromHand } from "../hand.ts";
import { cardNeeds } from "../needs.ts";
import { spend } from "../objects.ts";
import { isSolo } from "../options.ts";
import { score } from "../pupil.ts";
import { assignMission } from "../setup.ts";
import type { Fight, Opponent, State, Strike, YearStep } from "../shapes.ts";
import { pupilAt, teammates, teamOf } from "../teams.ts";
import { endTurn, finish } from "../turn.ts";
import { forfeitCards, startAfresh, sufferDefeat, takeFlight } from "./defeat.ts";
import {
  attackerOf,
  floorOf,
  holdAttack,
  laidCards,
  openFight,
  rulesOf,
  tellBlow,
  tellWound,
} from "./fighters.ts";

// Fights against a card: a mission's Combat card, or a Duel card.

export type CardFoe = Extract<Opponent, { kind: "mission" | "duel" }>;

const cardOf = (foe: CardFoe): Foe =>
  foe.kind === "mission" ? mission(foe.mission).foe : DUELS[foe.card];

function accomplish(state: State, number: MissionNumber, step: YearStep): void {
  const team = teamOf(state, state.turn);
  const missions = at(state.missions, team);
  remove(missions, number);
  at(state.teams, team).done.push(number);
  step.emit({ type: "accomplished", team, mission: number });
  score(state, team, mission(number).points, "mission", step);
  for (const object of mission(number).objects) spend(state, state.turn, object);
  // It comes round again only once every other mission is in someone's hand.
  state.decks.mission.discards.push(number);
  if (missions.length === 0) assignMission(state, team, step);
}

function close(state: State, fight: Fight, step: YearStep): void {
  for (const card of laidCards(fight)) putUnder(state, card);
  step.emit({ type: "fightEnded", winners: fight.corners.map(({ seat }) => seat) });
}

/** Ends the fight if either side is down, and otherwise leaves it to the next corner. */
function settle(state: State, fight: Fight, foe: CardFoe, step: YearStep): void {
  const standing = fight.corners.length;
  if (standing > 0 && foe.life > 0) {
    fight.go %= standing;
    return;
  }
  close(state, fight, step);
  if (standing > 0) {
    if (foe.kind === "mission") accomplish(state, foe.mission, step);
    else draw(state, state.turn, HELD_DECKS, step);
    endTurn(state, step);
  } else if (foe.kind === "duel") {
    forfeitCards(state, state.turn, step);
  } else if (isSolo(state.options)) {
    finish(state, { winners: [], reason: "defeated" }, step);
  } else {
    endTurn(state, step);
  }
}

/** Lands the card's strike on the pupil whose go it is, and goes on from there. */
export function landStrike(
  state: State,
  fight: Fight,
  foe: CardFoe,
  strike: Strike,
  step: YearStep,
): void {
  const corner = at(fight.corners, fight.go);
  const { seat } = corner;
  const pupil = pupilAt(state, seat);
  const wound = suffer(pupil, corner, strike.damage, floorOf(foe));
  if (tellWound(seat, pupil.life, wound, step, "struck")) {
    step.emit({ type: "fell", seat });
    remove(fight.corners, corner);
    if (foe.kind === "mission" && !isSolo(state.options)) sufferDefeat(state, seat, step);
    if (strike.card) step.emit({ type: "discarded", seat, cards: [strike.card] });
  } else if (strike.when === "before") {
    dealBlow(state, fight, foe, strike.card, step);
    return;
  } else {
    fight.go++;
  }
  const more = strike.when === "opening" && fight.go < fight.corners.length;
  if (more) useAbility(state, fight, foe, strike, step);
  else settle(state, fight, foe, step);
}

/**
 * A strike is known in advance, and a defence card does as much before the attack or at the next
 * strike. So only one that would fell the pupil waits for an answer.
 */
function useAbility(
  state: State,
  fight: Fight,
  foe: CardFoe,
  strike: Strike,
  step: YearStep,
): void {
  const corner = at(fight.corners, fight.go);
  const { life, backs } = pupilAt(state, corner.seat);
  const rules = rulesOf(state, fight);
  const laid = laidCards(fight).some((card) => useOf(card) === "defence");
  const answerable = laid
    ? rules.answers && strike.damage > 0 && corner.shields === 0
    : awaitsAnswer(rules, strike.damage, corner, backs);
  if (answerable && life - strike.damage <= floorOf(foe)) holdAttack(state, fight, strike, step);
  else landStrike(state, fight, foe, strike, step);
}

function reveal(state: State, foe: CardFoe, seats: Seat[], step: YearStep, laidBy?: Seat[]): void {
  const fight = openFight(state, foe, seats, step, laidBy);
  useAbility(state, fight, foe, { when: "opening", damage: cardOf(foe).opening, card: null }, step);
}

export function startDuel(state: State, seat: Seat, step: YearStep): void {
  let card = turnOver(state.decks.duel, step);
  while (card === pupilAt(state, seat).sheet) card = turnOver(state.decks.duel, step);
  reveal(state, { kind: "duel", card, life: DUELS[card].life }, [seat], step);
}

/** The team lays the cards that the mission requires, and attacks in turn from this seat on. */
export function startMission(
  state: State,
  seat: Seat,
  number: MissionNumber,
  step: YearStep,
): void {
  const team = teammates(state, seat);
  const order = [...team.filter((mate) => mate >= seat), ...team.filter((mate) => mate < seat)];
  const chosen = mission(number);
  const laid = cardNeeds(state, seat, chosen).flatMap(({ card }) => card ?? []);
  const laidBy: Seat[] = [];
  for (const card of laid) {
    const holder = order.find((mate) => at(state.hands, mate).includes(card)) ?? seat;
    takeFromHand(state, holder, card);
    laidBy.push(holder);
  }
  for (const mate of team) pupilAt(state, mate).waiting = false;
  step.revealSecret();
  const life = chosen.foe.life * team.length;
  reveal(state, { kind: "mission", mission: number, life, laid }, order, step, laidBy);
}

/** The pupil's attack, and the foe's strike after it, even as it falls. */
function dealBlow(
  state: State,
  fight: Fight,
  foe: CardFoe,
  card: MagicId | null,
  step: YearStep,
): void {
  const { resistance, strike, first } = cardOf(foe);
  const attacker = attackerOf(state, fight);
  const blow = card
    ? castAttack(attacker.wizard, attacker.stance, card, null)
    : rollAttack(attacker.wizard, attacker.stance, resistance, step.chance);
  tellBlow(attacker, blow, step);
  const lost = Math.min(foe.life, blow.damage);
  foe.life -= lost;
  tellWound(null, foe.life, { lost, shielded: false, beaten: false }, step);
  const damage = !first || foe.life === 0 ? strike : 0;
  useAbility(state, fight, foe, { when: "after", damage, card: null }, step);
}

/** One attack, by a card or (null) by the dice. */
export function attackCard(
  state: State,
  fight: Fight,
  foe: CardFoe,
  card: MagicId | null,
  step: YearStep,
): void {
  const { strike, first } = cardOf(foe);
  useAbility(state, fight, foe, { when: "before", damage: first ? strike : 0, card }, step);
}

/** To flee a mission is to fail it, but alone against the game that does not lose the year. */
export function fleeCard(state: State, fight: Fight, foe: CardFoe, step: YearStep): void {
  const corner = at(fight.corners, fight.go);
  remove(fight.corners, corner);
  if (foe.kind === "mission" && !isSolo(state.options)) {
    sufferDefeat(state, corner.seat, step);
    settle(state, fight, foe, step);
    return;
  }
  close(state, fight, step);
  if (foe.kind === "mission") startAfresh(state, corner.seat, step);
  takeFlight(state, corner.seat, step);
}
