import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { useOf } from "../../core/cards.ts";
import {
  type Blow,
  type CardLimit,
  type FightRules,
  fightRules,
  newStance,
  type Stance,
  type Wizard,
  type Wound,
} from "../../core/combat.ts";
import { MAGIC, type MagicDeck, type MagicId } from "../../core/content/magic.ts";
import { SHEETS } from "../../core/sheets.ts";
import type { Threat } from "../../core/tactics.ts";
import { DUELS, type Foe } from "../content/foes.ts";
import { mission } from "../content/missions.ts";
import { isMagic } from "../hand.ts";
import { isAdult } from "../options.ts";
import type { Fight, Known, Opponent, PublicState, State, YearStep } from "../shapes.ts";
import { pupilAt } from "../teams.ts";

const CARDS_IN_FIRST_CYCLE = 5;
const CARDS_IN_ADULT_MODE = 3;
const CARDS_EACH_IN_TEAM_OR_SOLO = 2;

/** A pupil, or the Death Eater (whose seat is null), as live parts of the state. */
export interface Fighter {
  seat: Seat | null;
  wizard: Wizard;
  stance: Stance;
}

export function fightOf({ phase }: PublicState): Fight {
  if (phase.type !== "fight") throw new Error("There is no fight");
  return phase.fight;
}

export function fighterAt(sight: PublicState, { foe, corners }: Fight, index: number): Fighter {
  if (foe.kind === "death-eater" && index === corners.length) {
    return { seat: null, wizard: foe, stance: foe.stance };
  }
  const corner = at(corners, index);
  return { seat: corner.seat, wizard: pupilAt(sight, corner.seat), stance: corner };
}

export const attackerOf = (sight: PublicState, fight: Fight): Fighter =>
  fighterAt(sight, fight, fight.go);

/** The Combat or Duel card that is being fought, if it is one. */
export function foeCard(foe: Opponent): Foe | null {
  if (foe.kind === "mission") return mission(foe.mission).foe;
  return foe.kind === "duel" ? DUELS[foe.card] : null;
}

/** Pupils never take one another below 1 life, and a Duel card is a pupil. */
export const floorOf = ({ kind }: Opponent): number =>
  kind === "mission" || kind === "death-eater" ? 0 : 1;

export function cardLimit({ options }: PublicState, kind: Opponent["kind"]): CardLimit {
  if (kind === "clash") return 0;
  if (kind === "pupil") return "one-each";
  if (kind === "mission" && options.teams !== "none") return CARDS_EACH_IN_TEAM_OR_SOLO;
  return isAdult(options) ? CARDS_IN_ADULT_MODE : CARDS_IN_FIRST_CYCLE;
}

export function rulesOf(sight: PublicState, { foe }: Fight): FightRules {
  return fightRules(sight.options, foeCard(foe) ? "card" : "wizard", cardLimit(sight, foe.kind));
}

export const usesDodgeDice = ({ options }: PublicState, { foe }: Fight): boolean =>
  options.dodge && foe.kind === "pupil";

/** The attack that waits for an answer, if any. */
export function threatOf(sight: PublicState, fight: Fight): Threat | null {
  const { incoming } = fight;
  if (!incoming) return null;
  return { damage: incoming.damage, dodged: usesDodgeDice(sight, fight) && !incoming.card };
}

/** The cards that anyone can tell a Death Eater holds. A search card brings another of its deck. */
export function foeBacks({
  sheet,
  stance,
}: Extract<Opponent, { kind: "death-eater" }>): Record<MagicDeck, number> {
  const { spell, potion } = SHEETS[sheet].cards;
  const backs = { spell, potion };
  for (const card of stance.played) if (useOf(card) !== "search") backs[MAGIC[card].deck]--;
  return backs;
}

/** Keeps an attack waiting for the answer of the fighter whose go it is. */
export function holdAttack(
  state: State,
  fight: Fight,
  incoming: NonNullable<Fight["incoming"]>,
  step: YearStep,
): void {
  fight.incoming = incoming;
  step.emit({ type: "threatened", seat: attackerOf(state, fight).seat, incoming });
}

export const laidCards = ({ foe }: Fight): MagicId[] => (foe.kind === "mission" ? foe.laid : []);

/** The spells and potions within the attacker's reach. */
export function arsenal(known: Known, fight: Fight): MagicId[] {
  const corner = fight.corners[fight.go];
  if (!corner) return known.foeHand;
  return [...laidCards(fight), ...at(known.hands, corner.seat).filter(isMagic)];
}

export function openFight(
  state: State,
  foe: Opponent,
  seats: Seat[],
  step: YearStep,
  laidBy?: Seat[],
): Fight {
  const corners = seats.map((seat) => ({ seat, ...newStance(pupilAt(state, seat).sheet) }));
  const fight = { foe, corners, go: 0 };
  state.phase = { type: "fight", fight };
  step.emit({ type: "fightStarted", foe, seats, ...(laidBy && { laidBy }) });
  return fight;
}

export function tellBlow({ seat, wizard }: Fighter, blow: Blow, step: YearStep): void {
  const { card, dice, dodges, damage, healed } = blow;
  if (card) step.emit({ type: "attacked", seat, card, damage });
  else if (dodges.length > 0) step.emit({ type: "attacked", seat, dice, dodges, damage });
  else step.emit({ type: "attacked", seat, dice, damage });
  if (healed > 0) step.emit({ type: "life", seat, amount: healed, life: wizard.life });
}

/** Reports a wound, and says whether it ends the victim's fight. */
export function tellWound(
  seat: Seat | null,
  life: number,
  { lost, shielded, beaten }: Wound,
  step: YearStep,
  type: "hurt" | "struck" = "hurt",
): boolean {
  if (shielded) step.emit({ type: "blocked", seat });
  else if (lost > 0 || beaten) step.emit({ type, seat, lost, life });
  return beaten;
}
