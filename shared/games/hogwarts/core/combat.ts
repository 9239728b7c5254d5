import type { Chance } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { useOf } from "./cards.ts";
import { MAGIC, type MagicDeck, type MagicId } from "./content/magic.ts";
import type { CombatAbility } from "./content/sheet.ts";
import { SHEETS, type SheetId } from "./sheets.ts";

const LOWEST_RESISTANCE = 2;

/** Anyone with a sheet. */
export interface Wizard {
  sheet: SheetId;
  life: number;
}

/** What a wizard has done so far in one fight. */
export interface Stance {
  /** The cards that count toward the fight's limit. */
  played: MagicId[];
  /** Whether the one free card before this attack has been played. */
  prepared: boolean;
  /** How many of the coming attacks are cancelled. */
  shields: number;
  /** More attack dice, from objects. */
  dice: number;
  /** More attack dice for the first roll only, from an ability. */
  opening: number;
}

export function newStance(sheet: SheetId): Stance {
  const shields = SHEETS[sheet].combat.type === "wary" ? 1 : 0;
  return { played: [], prepared: false, shields, dice: 0, opening: talent(sheet, "opening") };
}

/** One attack, worked out but not yet suffered. */
export interface Blow {
  /** The attack card, or null for a roll. */
  card: MagicId | null;
  /** The attack dice as they ended, after any second roll. */
  dice: number[];
  /** The dodge dice, one for each hit, where they are in use. */
  dodges: number[];
  /** The life that the target is to lose. */
  damage: number;
  /** The life that the attacker is to lose, to dodges of 6. */
  recoil: number;
  /** The life that the attacker has regained by an ability. */
  healed: number;
}

/** The figure of a sheet's combat ability if it is of this type, or else 0. */
export function talent(sheet: SheetId, type: CombatAbility["type"]): number {
  const ability = SHEETS[sheet].combat;
  return ability.type === type && "amount" in ability ? ability.amount : 0;
}

export function attackDice({ sheet, life }: Wizard, stance: Stance): number {
  const { dice, combat } = SHEETS[sheet];
  const cornered = combat.type === "cornered" && life <= combat.life ? combat.amount : 0;
  return dice + stance.dice + cornered + stance.opening;
}

/** The lowest die with which a sheet hits that resistance. */
export function faceToHit(sheet: SheetId, resistance: number): number {
  return Math.max(LOWEST_RESISTANCE, resistance - talent(sheet, "pierce"));
}

function countHits(sheet: SheetId, dice: readonly number[], resistance: number): number {
  const needed = faceToHit(sheet, resistance);
  let hits = 0;
  for (const die of dice) {
    if (die >= needed) hits += die === 6 ? 1 + talent(sheet, "sixes") : 1;
  }
  return hits > 0 ? hits + talent(sheet, "fury") : talent(sheet, "relentless");
}

/** Rolls the attack dice. It moves the attacker's stance on, and gives any life that it regains. */
export function rollAttack(
  attacker: Wizard,
  stance: Stance,
  resistance: number,
  chance: Chance,
): Blow {
  const { sheet } = attacker;
  let dice = range(attackDice(attacker, stance)).map(() => chance.die(6));
  if (SHEETS[sheet].combat.type === "reroll") {
    dice = dice.map((die) => (die === 1 ? chance.die(6) : die));
  }
  const damage = countHits(sheet, dice, resistance);
  const healed = talent(sheet, damage > 0 ? "drain" : "serene");
  attacker.life += healed;
  stance.opening = 0;
  stance.prepared = false;
  return { card: null, dice, dodges: [], damage, recoil: 0, healed };
}

/** The defender rolls a die for each hit: 1 or 2 costs 2 life, 3 to 5 costs 1, 6 hurts the attacker. */
export function dodge(blow: Blow, chance: Chance): Blow {
  const dodges = range(blow.damage).map(() => chance.die(6));
  const recoil = dodges.filter((die) => die === 6).length;
  const damage = dodges.length - recoil + dodges.filter((die) => die <= 2).length;
  return { ...blow, dodges, damage, recoil };
}

/** The life that a card takes from a target, who has a sheet unless it is a card itself. */
export function cardDamage(sheet: SheetId, card: MagicId, target: SheetId | null): number {
  const { effect, deck } = MAGIC[card];
  if (effect.type !== "damage") return 0;
  const ability = SHEETS[sheet].combat;
  const mastery = ability.type === "mastery" && ability.deck === deck ? ability.amount : 0;
  return Math.max(0, effect.amount + mastery - (target ? talent(target, "warded") : 0));
}

/** The life that a card gives back. */
export function cardHealing(sheet: SheetId, card: MagicId): number {
  const { effect } = MAGIC[card];
  return effect.type === "heal" ? effect.amount + talent(sheet, "mending") : 0;
}

/** Attacks with a card, which cannot be dodged. */
export function castAttack(
  attacker: Wizard,
  stance: Stance,
  card: MagicId,
  target: SheetId | null,
): Blow {
  stance.prepared = false;
  const damage = cardDamage(attacker.sheet, card, target);
  return { card, dice: [], dodges: [], damage, recoil: 0, healed: 0 };
}

/** Attacks another sheet with a card or (null) with the dice. */
export function aim(
  attacker: Wizard,
  stance: Stance,
  card: MagicId | null,
  target: SheetId,
  chance: Chance,
): Blow {
  return card
    ? castAttack(attacker, stance, card, target)
    : rollAttack(attacker, stance, SHEETS[target].resistance, chance);
}

/** Heals or raises a shield, and returns the life that the card gave. */
export function defend(wizard: Wizard, stance: Stance, card: MagicId): number {
  const healed = cardHealing(wizard.sheet, card);
  wizard.life += healed;
  if (MAGIC[card].effect.type === "shield") stance.shields++;
  return healed;
}

/** Plays the free card before an attack, and returns the life that it gave. */
export function prepare(wizard: Wizard, stance: Stance, card: MagicId): number {
  stance.prepared = true;
  return defend(wizard, stance, card);
}

export interface Wound {
  /** The life that was really lost. */
  lost: number;
  /** Whether a shield cancelled the attack. */
  shielded: boolean;
  beaten: boolean;
}

/** Takes life down to `floor` at the lowest. Whoever is hit and left there is beaten. */
export function wound(wizard: Wizard, damage: number, floor: number): Wound {
  const lost = Math.max(0, Math.min(damage, wizard.life - floor));
  wizard.life -= lost;
  return { lost, shielded: false, beaten: damage > 0 && wizard.life <= floor };
}

/** Suffers an attack, unless a shield is up. An attack that misses leaves the shield in place. */
export function suffer(wizard: Wizard, stance: Stance, damage: number, floor: number): Wound {
  if (damage === 0 || stance.shields === 0) return wound(wizard, damage, floor);
  stance.shields--;
  return { lost: 0, shielded: true, beaten: false };
}

export interface Landing {
  /** With its dodge dice, if any were rolled. */
  blow: Blow;
  hit: Wound;
  recoil: Wound;
}

/**
 * Lands one wizard's blow on another. `dodging` rolls the dodge dice, where they are in use: a card
 * cannot be dodged, and a shield spares the dodge. If both would fall, only the target does.
 */
export function land(
  aimed: Blow,
  [attacker, target]: readonly [Wizard, Wizard],
  guard: Stance,
  floor: number,
  dodging: Chance | null,
): Landing {
  const blow = dodging && !aimed.card && guard.shields === 0 ? dodge(aimed, dodging) : aimed;
  const hit = suffer(target, guard, blow.damage, floor);
  const recoil = wound(attacker, blow.recoil, hit.beaten ? Math.max(1, floor) : floor);
  return { blow, hit, recoil: { ...recoil, beaten: recoil.beaten && !hit.beaten } };
}

/** How many cards a wizard may play in one fight: so many in all, or one spell and one potion. */
export type CardLimit = number | "one-each";

/** When cards may be played in one fight. */
export interface FightRules {
  limit: CardLimit;
  /** Whether a defence card may answer an attack: « à tout moment pendant le combat ». */
  answers: boolean;
  /** Whether any card played on one's own go takes the place of the dice. */
  diceOrCard: boolean;
}

/** The rulebook gives a free card before the attack only against a Combat or Duel card. */
export function fightRules(
  { corrected }: { corrected: boolean },
  against: "wizard" | "card",
  limit: CardLimit,
): FightRules {
  return { limit, answers: corrected, diceOrCard: corrected && against === "wizard" };
}

export type CardFault = "not_in_a_fight" | "one_defence" | "card_limit" | "not_a_defence";

function mayStillPlay({ played }: Stance, deck: MagicDeck, limit: CardLimit): boolean {
  return limit === "one-each"
    ? played.every((card) => MAGIC[card].deck !== deck)
    : played.length < limit;
}

/** Why a card cannot be played on one's own go, or null if it can. */
export function cardFault(stance: Stance, card: MagicId, limit: CardLimit): CardFault | null {
  const use = useOf(card);
  if (use === "turn") return "not_in_a_fight";
  if (!mayStillPlay(stance, MAGIC[card].deck, limit)) return "card_limit";
  return use !== "attack" && stance.prepared ? "one_defence" : null;
}

/**
 * Whether an attack waits for its target's answer. It is given the backs of the target's cards and
 * never their faces, so being asked, or not, tells nobody what the hand holds.
 */
export function awaitsAnswer(
  { answers, limit }: FightRules,
  damage: number,
  guard: Stance,
  backs: Readonly<Record<MagicDeck, number>>,
): boolean {
  const mayHoldOne = (deck: MagicDeck): boolean =>
    backs[deck] > 0 && mayStillPlay(guard, deck, limit);
  const hurts = damage > 0 && guard.shields === 0;
  return answers && hurts && (mayHoldOne("spell") || mayHoldOne("potion"));
}

/** Why a card cannot answer an attack, or null if it can. An attack takes one answer. */
export function answerFault(guard: Stance, card: MagicId, limit: CardLimit): CardFault | null {
  if (useOf(card) !== "defence") return "not_a_defence";
  return mayStillPlay(guard, MAGIC[card].deck, limit) ? null : "card_limit";
}
