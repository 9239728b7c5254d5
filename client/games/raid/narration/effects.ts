import { listOf } from "#client/ui/phrasing.ts";
import type { Action, PokemonType } from "#shared/games/raid/effects/card.ts";
import type { Effect } from "#shared/games/raid/effects/effect.ts";
import type { Forecast } from "#shared/games/raid/effects/forecast.ts";
import type { Mark } from "#shared/games/raid/effects/marks.ts";
import { effectsWords } from "../words/effects.ts";

const words = effectsWords.of("effects");

export function typeName(type: PokemonType): string {
  return words.value.types[type];
}

export function markText(mark: Mark): string {
  return words.value.mark(mark);
}

/** "90", or "30 to 60, 45 on average". */
export function forecastText({ min, max, mean }: Forecast): string {
  return min === max ? String(min) : words.value.range(min, max, Math.round(mean));
}

function effectText(effect: Effect, alone: boolean): string {
  const said = words.value;
  const patient = effect.kind === "heal" ? said.patients[effect.who] : "";
  const per = "per" in effect && effect.per ? ` ${said.counts[effect.per]}` : "";
  return said.effect(effect, patient, alone) + per;
}

/** A sentence for each effect, but one for all that share a condition. */
function effectSentences(effects: readonly Effect[], alone: boolean): string[] {
  const said = words.value;
  return effects.flatMap((effect) => {
    const { when } = effect;
    if (when === undefined) return effectText(effect, alone);
    const together = effects.filter((each) => each.when === when);
    if (together[0] !== effect) return [];
    const condition = typeof when === "number" ? said.exactly(when) : said.conditions[when];
    return said.provided(condition, listOf(together.map((each) => effectText(each, alone))));
  });
}

/** What the game will do for an attack or an ability, made from the data that it runs. */
export function actionText(action: Action): string {
  const said = words.value;
  const isAttack = "damage" in action;
  const alone = !isAttack || (action.base ?? action.damage) === 0;
  const sentences: string[] = [];
  if (!isAttack && action.passive) sentences.push(said.passive(action.passive));
  if (!isAttack && action.effects.length > 0) sentences.push(said.from[action.from ?? "anywhere"]);
  if (action.coins) sentences.push(said.coins(action.coins));
  sentences.push(...effectSentences(action.effects, alone));
  if (action.once) sentences.push(said.once(action.once.toUpperCase()));
  return sentences.map((each) => `${each.charAt(0).toUpperCase()}${each.slice(1)}.`).join(" ");
}
