import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { drawFrom } from "../../core/cards.ts";
import { aim, awaitsAnswer, type Blow, land, newStance, wound } from "../../core/combat.ts";
import type { MagicId } from "../../core/content/magic.ts";
import { type DeathEaterId, SHEETS, startingDraws } from "../../core/sheets.ts";
import { isMagic, putUnder } from "../hand.ts";
import { isAdult } from "../options.ts";
import { offerPlace } from "../place.ts";
import { score } from "../pupil.ts";
import type { Fight, State, YearStep } from "../shapes.ts";
import { pupilAt, rivalsOf, rivalsOn, teamOf } from "../teams.ts";
import { awardCup, endTurn } from "../turn.ts";
import { sufferDefeat, takeFlight } from "./defeat.ts";
import {
  attackerOf,
  type Fighter,
  fighterAt,
  floorOf,
  foeBacks,
  holdAttack,
  openFight,
  rulesOf,
  tellBlow,
  tellWound,
  usesDodgeDice,
} from "./fighters.ts";
import { claimSpoils } from "./spoils.ts";

// Fights between two sheets: two players, or a player and a Death Eater.

export const DEATH_EATER_POINTS = 20;
const TRUCE_ROUNDS = 2;
const ROLLS_TO_LOSE = 2;

function close(state: State, { foe, corners }: Fight, winner: Seat | null, step: YearStep): void {
  if (foe.kind === "death-eater") {
    for (const card of state.foeHand.splice(0)) putUnder(state, card);
  } else {
    const seats: [Seat, Seat] = [at(corners, 0).seat, at(corners, 1).seat];
    state.truces.push({ seats, until: state.round + TRUCE_ROUNDS });
  }
  step.emit({ type: "fightEnded", winners: winner === null ? [] : [winner] });
}

function conclude(
  state: State,
  fight: Fight,
  winner: Fighter,
  loser: Fighter,
  step: YearStep,
): void {
  if (loser.seat !== null) step.emit({ type: "fell", seat: loser.seat });
  close(state, fight, winner.seat, step);
  if (winner.seat !== null && loser.seat !== null) {
    claimSpoils(state, winner.seat, loser.seat, step);
  } else if (loser.seat !== null) {
    // Whoever runs the Death Eater cannot see the cards that are lost.
    step.consultSecret();
    sufferDefeat(state, loser.seat, step);
    endTurn(state, step);
  } else {
    const { square } = pupilAt(state, state.turn);
    state.deathEaters = state.deathEaters.filter((guard) => guard.square !== square);
    score(state, teamOf(state, state.turn), DEATH_EATER_POINTS, "death-eater", step);
    if (rivalsOn(state, state.turn, square).length === 0) offerPlace(state, step);
    else if (!awardCup(state, step)) state.phase = { type: "meet" };
  }
}

/** First cycle: one die each, until one of the two has lost two rolls. */
function clash(state: State, fight: Fight, step: YearStep): void {
  const fighters = [fighterAt(state, fight, 0), fighterAt(state, fight, 1)];
  const losses: [number, number] = [0, 0];
  while (!losses.includes(ROLLS_TO_LOSE)) {
    const dice: [number, number] = [step.chance.die(6), step.chance.die(6)];
    const side = dice[0] < dice[1] ? 0 : 1;
    const { seat, wizard } = at(fighters, side);
    step.emit({ type: "clashed", dice, loser: dice[0] === dice[1] ? null : seat });
    if (dice[0] === dice[1]) continue;
    losses[side]++;
    const hit = wound(wizard, 1, floorOf(fight.foe));
    tellWound(seat, wizard.life, hit, step);
  }
  const beaten = losses.indexOf(ROLLS_TO_LOSE);
  conclude(state, fight, at(fighters, 1 - beaten), at(fighters, beaten), step);
}

/** A clash holds no choice but the Cloak's: its holder is asked, and then the dice are rolled. */
export function standGround(state: State, fight: Fight, from: number, step: YearStep): void {
  fight.go = fight.corners.findIndex(
    ({ seat }, index) => index >= from && pupilAt(state, seat).objects.includes("cloak"),
  );
  if (fight.go < 0) clash(state, fight, step);
}

export function startBout(state: State, seat: Seat, rival: Seat, step: YearStep): void {
  const kind = isAdult(state.options) ? "pupil" : "clash";
  const fight = openFight(state, { kind }, [seat, rival], step);
  if (kind === "clash") standGround(state, fight, 0, step);
}

/** The nearest rival to the right runs him, unless the game does or there is no rival. */
export function startDeathEater(
  state: State,
  seat: Seat,
  sheet: DeathEaterId,
  step: YearStep,
): void {
  const runner = state.options.autoDeathEaters ? null : (rivalsOf(state, seat)[0] ?? null);
  for (const deck of startingDraws(sheet)) {
    const card = deck === "book" ? null : drawFrom(state.decks[deck], step);
    if (card && isMagic(card)) state.foeHand.push(card);
  }
  const { life } = SHEETS[sheet];
  const stance = newStance(sheet);
  openFight(state, { kind: "death-eater", sheet, life, stance, runner }, [seat], step);
}

/** Lands a blow on the fighter whose go it is. The target falls before any recoil is felt. */
export function landBlow(
  state: State,
  fight: Fight,
  aimed: Blow,
  step: YearStep,
  told: boolean,
): void {
  const target = attackerOf(state, fight);
  const attacker = fighterAt(state, fight, 1 - fight.go);
  const dodging = usesDodgeDice(state, fight) ? step.chance : null;
  const wizards = [attacker.wizard, target.wizard] as const;
  const { blow, hit, recoil } = land(aimed, wizards, target.stance, floorOf(fight.foe), dodging);
  if (!told || blow.dodges.length > 0) tellBlow(attacker, blow, step);
  tellWound(target.seat, target.wizard.life, hit, step);
  tellWound(attacker.seat, attacker.wizard.life, recoil, step);
  if (hit.beaten) conclude(state, fight, attacker, target, step);
  else if (recoil.beaten) conclude(state, fight, target, attacker, step);
}

/** One attack, by a card or (null) by the dice. */
export function attackWizard(
  state: State,
  fight: Fight,
  card: MagicId | null,
  step: YearStep,
): void {
  const attacker = attackerOf(state, fight);
  fight.go = 1 - fight.go;
  const { seat, wizard, stance } = attackerOf(state, fight);
  const blow = aim(attacker.wizard, attacker.stance, card, wizard.sheet, step.chance);
  const { foe } = fight;
  const backs =
    seat === null && foe.kind === "death-eater"
      ? foeBacks(foe)
      : pupilAt(state, seat ?? state.turn).backs;
  if (awaitsAnswer(rulesOf(state, fight), blow.damage, stance, backs)) {
    tellBlow(attacker, blow, step);
    holdAttack(state, fight, blow, step);
  } else {
    landBlow(state, fight, blow, step, false);
  }
}

export function fleeWizard(state: State, fight: Fight, seat: Seat, step: YearStep): void {
  close(state, fight, null, step);
  takeFlight(state, seat, step);
}
