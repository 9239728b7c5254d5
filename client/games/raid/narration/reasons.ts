import { at, best } from "#shared/engine/list.ts";
import { cardLimit } from "#shared/games/raid/boss-turn.ts";
import { actionValue, type Choice, choicesOf } from "#shared/games/raid/bot/actions.ts";
import { thisRound } from "#shared/games/raid/bot/this-round.ts";
import { forecast } from "#shared/games/raid/effects/forecast.ts";
import { partnerSpot } from "#shared/games/raid/pairs.ts";
import { backlashOf, blowAt, ployRule } from "#shared/games/raid/ploys.ts";
import type { Spot, View } from "#shared/games/raid/shapes.ts";
import { hitOn, standAfterBlow, standOf, tollOf } from "#shared/games/raid/stands.ts";
import { words as handWords } from "../hand/words.ts";
import { hintsWords } from "../words/hints.ts";
import { actionText, forecastText } from "./effects.ts";
import { cardIn, cardName, named } from "./names.ts";

const words = hintsWords.of("reasons");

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
  const cost = backlashOf(
    view,
    forecast(biggest.action, biggest.situation).max ?? Infinity,
    situation.cameIn,
  );
  if (cost > 0 && !toll) return say.underSpikes(other, cost);
  const damage = forecastText(forecast(action, situation));
  const helps = action.effects.some(({ kind }) => BOONS.includes(kind));
  if (!helps) return say.harmless(damage, other);
  return `${say.worthMore(damage)} ${actionText(action)}`;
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
    return `${say.capped(situation.cap)} ${actionText(action)}`.trim();
  }
  const damage = forecastText(expected);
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
  const sinking = backlashOf(view, 0, view.phase.name === "attack" && view.phase.cameIn);
  if (sinking > 0) return say.sinks(name, sinking);
  if (view.intent?.toBreak === null && blowAt(view, spot, stand) !== null) {
    if (ployRule(view).blow?.only) return say.outshines(name, other);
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
