import { language, translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { at, best } from "#shared/engine/list.ts";
import { cardLimit } from "#shared/games/raid/boss-turn.ts";
import { actionValue, type Choice, choicesOf } from "#shared/games/raid/bot/actions.ts";
import { thisRound } from "#shared/games/raid/bot/this-round.ts";
import { forecast } from "#shared/games/raid/effects/forecast.ts";
import { partnerSpot } from "#shared/games/raid/pairs.ts";
import { backlashOf, blowAt } from "#shared/games/raid/ploys.ts";
import type { Spot, View } from "#shared/games/raid/shapes.ts";
import { hitOn, standAfterBlow, standOf, tollOf } from "#shared/games/raid/stands.ts";
import { words as handWords } from "../hand/words.ts";
import { actionText, forecastText } from "./effects.ts";
import { cardIn, cardName, named } from "./names.ts";

const words = translated(
  {
    finishes: (left: number) => `It knocks the Boss out: only ${left} HP are left.`,
    breaks: (needed: number) => `It does the ${needed} that still break the wind-up.`,
    towardBreak: (damage: string, needed: number) =>
      `The wind-up needs ${needed} more, and this does ${damage}.`,
    survives: (name: string, left: number, other: string) =>
      `${name} comes through the ploy with ${left} HP. With ${other}, it could be knocked out.`,
    underSpikes: (other: string, cost: number) =>
      `It stays under the spikes: ${other} could cost ${cost} HP.`,
    capped: (cap: number) => `The cocoon lets only ${cap} through, however big the attack.`,
    biggest: (name: string, damage: string) => `No attack of ${name} does more now: ${damage}.`,
    bears: (name: string, left: number) => `${name} can take the ploy: ${left} HP will be left.`,
    worthMore: (damage: string) => `It does ${damage}, and its effect is worth more than the rest.`,
    harmless: (damage: string, other: string) =>
      `It does ${damage}, without the drawback of ${other}.`,
    escapes: (name: string) => `The Boss’s ploy would knock ${name} out where it stands.`,
    takesBlow: (name: string, left: number, other: string, less: number) =>
      `The Boss’s ploy is about to strike here: ${name} has ${left} HP, and ${other} only ${less}.`,
    shelters: (name: string, left: number) =>
      `${name} has ${left} HP: one Boss card could knock it out, and cards never hit the Bench.`,
    opens: (name: string, attack: string) => `${name} can then use ${attack}.`,
  },
  {
    finishes: (left) => fr`Cela met le Boss K.O. : il ne lui reste que ${left} PV.`,
    breaks: (needed) => fr`Cela inflige les ${needed} qui manquent pour briser l'élan.`,
    towardBreak: (damage, needed) =>
      fr`Il manque ${needed} pour briser l'élan, et cela inflige ${damage}.`,
    survives: (name, left, other) =>
      `${name} sort de la ruse avec ${left} PV. Avec ${other}, il risque le K.O.`,
    underSpikes: (other, cost) => fr`Cela évite les épines : ${other} peut coûter ${cost} PV.`,
    capped: (cap) => fr`Le cocon ne laisse passer que ${cap}, si grosse que soit l'attaque.`,
    biggest: (name, damage) => fr`${name} n'a pas d'attaque plus forte en ce moment : ${damage}.`,
    bears: (name, left) => fr`${name} peut encaisser la ruse : il lui restera ${left} PV.`,
    worthMore: (damage) => `Cela inflige ${damage}, et son effet vaut mieux que le reste.`,
    harmless: (damage, other) => fr`Cela inflige ${damage}, sans le défaut qu'a ${other}.`,
    escapes: (name) => `La ruse du Boss mettrait ${name} K.O. là où il est.`,
    takesBlow: (name, left, other, less) =>
      fr`La ruse du Boss va frapper ici : ${name} a ${left} PV, et ${other} seulement ${less}.`,
    shelters: (name, left) =>
      fr`${name} a ${left} PV : une carte du Boss peut le mettre K.O., et aucune ne frappe le Banc.`,
    opens: (name, attack) => `${name} pourra alors utiliser ${attack}.`,
  },
);

const BOONS = ["heal", "guard", "shield", "weaken", "charge", "switch"];

function meanOf({ action, situation }: Choice): number {
  return forecast(action, situation).mean;
}

/** Why an attack beats the one that would hit hardest. */
function whySmaller(view: View, spot: Spot, chosen: Choice, biggest: Choice): string {
  const say = words.value;
  const { action, situation } = chosen;
  const name = named(biggest.action.name);
  const other = biggest.situation.chosen ? `${name} (${handWords.value.chosen})` : name;
  const toll = tollOf(view, spot, action, situation);
  const risk = tollOf(view, spot, biggest.action, biggest.situation);
  if (toll && toll.left > 0 && risk?.left === 0 && toll.slot === risk.slot) {
    return say.survives(cardName(cardIn(view, { ...spot, slot: toll.slot })), toll.left, other);
  }
  const cost = backlashOf(view, forecast(biggest.action, biggest.situation).max ?? Infinity);
  if (cost > 0 && !toll) return say.underSpikes(other, cost);
  const damage = forecastText(forecast(action, situation), language.value);
  const helps = action.effects.some(({ kind }) => BOONS.includes(kind));
  if (!helps) return say.harmless(damage, other);
  return `${say.worthMore(damage)} ${actionText(action, language.value)}`;
}

export function whyAttack(view: View, spot: Spot, chosen: Choice): string {
  const say = words.value;
  const { action, situation } = chosen;
  const expected = forecast(action, situation);
  const left = view.boss.hp - view.boss.damage;
  const needed = view.intent?.toBreak;
  if (expected.min >= left) return say.finishes(left);
  if (needed && expected.min >= needed) return say.breaks(needed);
  const biggest = best(choicesOf(view, spot), meanOf);
  if (meanOf(biggest) > expected.mean) return whySmaller(view, spot, chosen, biggest);
  if (expected.min === situation.cap) {
    return `${say.capped(situation.cap)} ${actionText(action, language.value)}`.trim();
  }
  const damage = forecastText(expected, language.value);
  if (needed) return say.towardBreak(damage, needed);
  const hardest = say.biggest(cardName(cardIn(view, spot)), damage);
  const toll = tollOf(view, spot, action, situation);
  if (!toll || toll.left === 0) return hardest;
  return `${hardest} ${say.bears(cardName(cardIn(view, { ...spot, slot: toll.slot })), toll.left)}`;
}

/** The danger that the Active Pokémon gets out of, if there is one. */
function dangerTo(view: View, spot: Spot): string | null {
  const say = words.value;
  const partner = partnerSpot(spot);
  const [name, other] = [cardName(cardIn(view, spot)), cardName(cardIn(view, partner))];
  const stand = standOf(view, spot.pair);
  const [left, more] = [at(stand.hp, spot.slot), at(stand.hp, partner.slot)];
  if (view.intent?.toBreak === null && blowAt(view, spot.pair, "active") !== null) {
    if (standAfterBlow(view, spot.pair, stand).hp[spot.slot] === 0) return say.escapes(name);
    if (more > left) return say.takesBlow(other, more, name, left);
  }
  const fatal = [0, 1, 2].some((attack) => hitOn(view, spot, stand, attack) >= left);
  return fatal && more > left && cardLimit(view) > 0 ? say.shelters(name, left) : null;
}

export function whyRetreat(view: View, spot: Spot): string {
  const partner = partnerSpot(spot);
  const outlook = thisRound(view, spot.pair);
  const choices = choicesOf(view, partner);
  const danger = dangerTo(view, spot);
  if (danger !== null || choices.length === 0) return danger ?? "";
  const next = best(choices, ({ action, situation }) =>
    actionValue(outlook, partner, action, situation),
  );
  const opens = words.value.opens(cardName(cardIn(view, partner)), named(next.action.name));
  return `${opens} ${whyAttack(view, partner, next)}`;
}
