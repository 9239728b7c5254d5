import * as v from "valibot";
import { seeded } from "#shared/engine/chance.ts";
import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { wholeNumber } from "#shared/engine/schemas.ts";
import { quietStep } from "#shared/engine/step.ts";
import { MOST_BOSS_HP } from "./content/bosses.ts";
import { ending, KNOCK_OUT_LIMIT, knockOut, markersInPlay } from "./damage.ts";
import { MOST_HP, once } from "./effects/card.ts";
import { pair, slot } from "./move.ts";
import { BOSS_LEVELS, strengthOf } from "./options.ts";
import { cardAt, isFit, pokemonAt } from "./pairs.ts";
import type { PublicState, RaidStep, Reason, Spot, State, View } from "./shapes.ts";
import { proceed } from "./turns.ts";
import { imagine } from "./view.ts";

export const correction = v.variant("type", [
  v.strictObject({ type: v.literal("bossDamage"), value: wholeNumber(0, MOST_BOSS_HP) }),
  v.strictObject({ type: v.literal("dealt"), pair, value: wholeNumber(0, MOST_BOSS_HP) }),
  v.strictObject({ type: v.literal("bossHp"), value: wholeNumber(10, MOST_BOSS_HP) }),
  v.strictObject({ type: v.literal("level"), value: v.picklist(BOSS_LEVELS) }),
  v.strictObject({ type: v.literal("round"), value: wholeNumber(1, 999) }),
  v.strictObject({ type: v.literal("knockOuts"), value: wholeNumber(0, KNOCK_OUT_LIMIT) }),
  v.strictObject({ type: v.literal("damage"), pair, slot, value: wholeNumber(0, MOST_HP) }),
  v.strictObject({ type: v.literal("down"), pair, slot, value: v.boolean() }),
  v.strictObject({ type: v.literal("active"), pair, slot }),
  v.strictObject({ type: v.literal("spent"), pair, once, value: v.boolean() }),
]);

export type Correction = v.InferOutput<typeof correction>;

/** A knock-out that was a mistake also comes off the count. */
function setDown(
  state: PublicState,
  spot: Spot,
  down: boolean,
  step: Pick<RaidStep, "emit">,
): void {
  if (down !== isFit(state, spot)) return;
  const pokemon = pokemonAt(state, spot);
  if (down) {
    if (state.mode === "full") pokemon.damage = cardAt(state, spot).hp;
    knockOut(state, spot, step);
  } else {
    pokemon.status = "fit";
    pokemon.damage = 0;
    state.knockOuts = Math.max(
      state.knockOuts - 1,
      Math.min(KNOCK_OUT_LIMIT, markersInPlay(state)),
    );
  }
}

export function mend(state: PublicState, change: Correction, step: Pick<RaidStep, "emit">): void {
  const { boss } = state;
  switch (change.type) {
    case "bossDamage":
      boss.damage = change.value;
      state.hits = [];
      break;
    case "dealt":
      boss.damage = Math.max(0, boss.damage + change.value - at(state.dealt, change.pair));
      state.dealt[change.pair] = change.value;
      state.hits = [];
      break;
    case "bossHp":
      boss.hp = change.value;
      break;
    case "level":
      state.level = change.value;
      boss.hp = strengthOf(state.options, change.value).hp;
      break;
    case "round":
    case "knockOuts":
      state[change.type] = change.value;
      break;
    case "damage": {
      const spot = { pair: change.pair, slot: change.slot };
      const { hp } = cardAt(state, spot);
      setDown(state, spot, change.value >= hp, step);
      pokemonAt(state, spot).damage = Math.min(hp, change.value);
      break;
    }
    case "down":
      setDown(state, { pair: change.pair, slot: change.slot }, change.value, step);
      break;
    case "active": {
      const team = at(state.pairs, change.pair);
      if (team.active !== change.slot) team.marks = [];
      team.active = change.slot;
      break;
    }
    case "spent": {
      const team = at(state.pairs, change.pair);
      team.spent = team.spent.filter((each) => each !== change.once);
      if (change.value) team.spent.push(change.once);
      break;
    }
  }
  boss.damage = Math.min(boss.damage, boss.hp);
}

export function correct(state: State, change: Correction, step: RaidStep): Refused<Reason> {
  if (state.round === 0) return refuse("not_now");
  const needsCards = change.type === "damage" || change.type === "active";
  if (needsCards && state.mode === "light") return refuse("not_now");
  if (change.type === "knockOuts" && change.value < markersInPlay(state)) {
    return refuse("markers_in_play");
  }
  step.emit({ type: "corrected", correction: change });
  mend(state, change, step);
  proceed(state, step);
  return undefined;
}

/** How a correction would end the fight, if it would. */
export function endingAfter(view: View, change: Correction): ReturnType<typeof ending> {
  const chance = seeded("correction");
  const state = imagine(view, chance);
  correct(state, change, quietStep(chance));
  return ending(state);
}
