import { best } from "#shared/engine/list.ts";
import {
  attackDice,
  cardDamage,
  cardHealing,
  faceToHit,
  type Stance,
  talent,
  type Wizard,
} from "./combat.ts";
import { MAGIC, type MagicId } from "./content/magic.ts";
import { SHEETS, type SheetId } from "./sheets.ts";

/** About how much life one roll takes. */
export function meanDamage(wizard: Wizard, stance: Stance, resistance: number): number {
  const { sheet } = wizard;
  const rerolls = SHEETS[sheet].combat.type === "reroll" ? 7 / 6 : 1;
  const perDie = (7 - faceToHit(sheet, resistance) + talent(sheet, "sixes")) / 6;
  return attackDice(wizard, stance) * perDie * rerolls + talent(sheet, "fury");
}

export interface Opponent {
  sheet: SheetId | null;
  resistance: number;
  /** The life that is left to take. */
  life: number;
  /** About how much life its next attack takes. */
  threat: number;
}

/**
 * The card that a sensible wizard plays on its own go, out of those allowed, or null to roll the
 * dice. Where `answers` are allowed, defence cards are kept for them.
 */
export function sensibleCard(
  wizard: Wizard,
  stance: Stance,
  playable: readonly MagicId[],
  opponent: Opponent,
  floor: number,
  answers = false,
): MagicId | null {
  if (playable.length === 0) return null;
  const relief = (card: MagicId): number =>
    MAGIC[card].effect.type === "shield" ? opponent.threat : cardHealing(wizard.sheet, card);
  const inDanger = stance.shields === 0 && wizard.life - floor <= opponent.threat;
  const defence = best(playable, relief);
  if (!answers && inDanger && relief(defence) > 0) return defence;

  // Of two cards that both finish the fight, the weaker is spent.
  const needed = Math.max(1, opponent.life);
  const worth = (card: MagicId): number => {
    const damage = cardDamage(wizard.sheet, card, opponent.sheet);
    return Math.min(damage, needed) - damage / 100;
  };
  const attack = best(playable, worth);
  const roll = meanDamage(wizard, stance, opponent.resistance);
  const finishes = worth(attack) > needed - 1;
  return worth(attack) > roll || (finishes && wizard.life - floor <= 2 * opponent.threat)
    ? attack
    : null;
}

/** An attack that waits for its answer. */
export interface Threat {
  /** The life to be lost or, if `dodged`, the hits that each get a dodge die. */
  damage: number;
  dodged: boolean;
}

/** The chance that an attack takes at least this much life. */
export function chanceToTake({ damage, dodged }: Threat, life: number): number {
  if (!dodged || damage === 0 || life <= 0) return damage >= life ? 1 : 0;
  if (life > 2 * damage) return 0;
  const rest = (lost: number): number => chanceToTake({ damage: damage - 1, dodged }, life - lost);
  return (2 * rest(2) + 3 * rest(1) + rest(0)) / 6;
}

/** A card is spent to lower the chance of falling by this much. */
const WORTH_A_CARD = 0.1;
/** A shield is also spent on a blow of this size that would not be fatal. */
const HEAVY_BLOW = 4;

/** The card with which a sensible wizard answers, out of those allowed, or null to take the blow. */
export function sensibleAnswer(
  wizard: Wizard,
  playable: readonly MagicId[],
  threat: Threat,
  floor: number,
): MagicId | null {
  if (playable.length === 0) return null;
  const margin = Math.max(1, wizard.life - floor);
  const risk = chanceToTake(threat, margin);
  const shields = (card: MagicId): boolean => MAGIC[card].effect.type === "shield";
  const spared = (card: MagicId): number =>
    shields(card) ? threat.damage : cardHealing(wizard.sheet, card);
  const rescue = (card: MagicId): number =>
    shields(card) ? risk : risk - chanceToTake(threat, wizard.life + spared(card) - floor);
  const card = best(playable, (each) => rescue(each) + spared(each) / 100);
  const heavy = shields(card) && threat.damage >= HEAVY_BLOW;
  return rescue(card) >= WORTH_A_CARD || heavy ? card : null;
}
