import type { Seat } from "#shared/engine/game.ts";
import { at, sum } from "#shared/engine/list.ts";
import { cardDamage, cardHealing, newStance, type Stance } from "../../core/combat.ts";
import { MAGIC, type MagicDeck } from "../../core/content/magic.ts";
import { OBJECTS, type ObjectId } from "../../core/content/objects.ts";
import { SHEETS, type SheetId } from "../../core/sheets.ts";
import { meanDamage } from "../../core/tactics.ts";
import type { Foe } from "../content/foes.ts";
import type { Mission } from "../content/missions.ts";
import { cardLimit } from "../fight/fighters.ts";
import { isMagic } from "../hand.ts";
import { isAdult } from "../options.ts";
import type { Known, Pupil } from "../shapes.ts";
import { pupilAt, teammates } from "../teams.ts";

type Figures = Omit<Foe, "name">;

/** The variance of a roll's hits, for each hit that it makes on average. */
const SPREAD = 0.6;

/** What a pupil brings to a fight. Cards come strongest first. */
export interface Arms {
  pupil: Pupil;
  attacks: { damage: number; deck: MagicDeck }[];
  cures: number[];
  shields: number;
}

export function armsOf(known: Known, seat: Seat): Arms {
  const pupil = pupilAt(known, seat);
  const arms: Arms = { pupil, attacks: [], cures: [], shields: 0 };
  for (const card of at(known.hands, seat)) {
    if (!isMagic(card)) continue;
    const { deck, effect } = MAGIC[card];
    if (effect.type === "shield") arms.shields++;
    if (effect.type === "heal") arms.cures.push(cardHealing(pupil.sheet, card));
    if (effect.type === "damage")
      arms.attacks.push({ damage: cardDamage(pupil.sheet, card, null), deck });
  }
  arms.attacks.sort((one, other) => other.damage - one.damage);
  arms.cures.sort((one, other) => other - one);
  return arms;
}

export const cardsIn = ({ attacks, cures, shields }: Arms): number =>
  attacks.length + cures.length + shields;

/** The rolls that it takes to make so many hits, with a margin of `caution` standard deviations. */
function rollsFor(hits: number, mean: number, caution: number): number {
  if (hits <= 0) return 0;
  let rolls = 1;
  while (rolls * mean + 0.5 - hits < caution * Math.sqrt(SPREAD * rolls * mean)) rolls++;
  return rolls;
}

/** The life that the best of so many defence cards give or save. */
function relief({ cures, shields }: Arms, cards: number, strike: number): number {
  let [total, cured, shielded] = [0, 0, 0];
  while (cured + shielded < cards) {
    const cure = cures[cured] ?? 0;
    if (shielded < shields && strike > cure) shielded++;
    else total += cures[cured++] ?? 0;
  }
  return total + shielded * strike;
}

/** About how much life a pupil would have to spare after a fight: below 0, it is too weak. */
function spareLife(
  arms: Arms,
  foe: Figures,
  cards: number,
  kept: readonly ObjectId[],
  caution: number,
): number {
  const { pupil } = arms;
  const stance: Stance = newStance(pupil.sheet);
  const openingHits = (stance.opening * (7 - foe.resistance)) / 6;
  stance.opening = 0;
  let life = pupil.life - foe.opening - 1 - (foe.first ? foe.strike : 0);
  for (const object of pupil.objects) {
    const power = kept.includes(object) ? null : OBJECTS[object].power;
    if (power?.type === "dice") stance.dice += power.dice;
    if (power?.type === "life") life += power.life;
  }
  const mean = meanDamage(pupil, stance, foe.resistance);

  // Each way to share the card limit between attacks and defences is tried.
  const hitsLeft = [foe.life];
  let hits = foe.life;
  for (const { damage, deck } of arms.attacks) {
    if (deck === foe.immune || hitsLeft.length > cards || hits <= 0) continue;
    hits -= damage;
    hitsLeft.push(hits);
  }
  let least = Infinity;
  for (let cast = 0; cast < hitsLeft.length; cast++) {
    const left = at(hitsLeft, cast);
    const rolls = left > 0 ? Math.max(1, rollsFor(left - openingHits, mean, caution)) : 0;
    least = Math.min(least, (cast + rolls) * foe.strike - relief(arms, cards - cast, foe.strike));
  }
  return Math.min(life - least, pupil.life - foe.opening - 1);
}

/** How many cards each of a team may play in a mission's fight, those that are laid included. */
export function cardsFor(known: Known, seat: Seat, { cards }: Mission): number {
  const laid = isAdult(known.options) ? cards.length / teammates(known, seat).length : 0;
  return Number(cardLimit(known, "mission")) + Math.floor(laid);
}

export function missionMargin(
  team: Arms[],
  wanted: Mission,
  cards: number,
  caution: number,
): number {
  const margins = team.map((arms) => spareLife(arms, wanted.foe, cards, wanted.objects, caution));
  return sum(margins) / team.length;
}

/** Against a Death Eater or a rival, taken as a card that strikes for its average roll. */
export function wizardMargin(arms: Arms, sheet: SheetId, life: number): number {
  const own = SHEETS[arms.pupil.sheet].resistance;
  const strike = meanDamage({ sheet, life }, { ...newStance(sheet), opening: 0 }, own);
  const { resistance } = SHEETS[sheet];
  const foe = { life, resistance, strike, opening: 1, first: false, immune: null };
  return spareLife(arms, foe, 2, [], 0.5);
}
