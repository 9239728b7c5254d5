import * as v from "valibot";
import type { Preset } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { BOSS_IDS, BOSSES, type Boss, boss, type Strength } from "./content/bosses.ts";

export const BOSS_LEVELS = [1, 2, 3] as const;
export type BossLevel = (typeof BOSS_LEVELS)[number];

export const MODES = ["full", "light"] as const;
export type Mode = (typeof MODES)[number];

function switchedOff(description: string): v.GenericSchema<boolean | undefined, boolean> {
  return v.optional(v.pipe(v.boolean(), v.description(description)), false);
}

export const options = v.strictObject({
  boss: v.optional(
    v.pipe(
      v.union([v.picklist(BOSS_IDS), boss]),
      v.description("A Boss of the game (cindrake is the hard one), or one of your own, whole"),
    ),
    "drednaw",
  ),
  level: v.optional(
    v.pipe(
      v.union([v.literal("auto"), v.picklist(BOSS_LEVELS)]),
      v.description("The Boss's level; auto takes it from the Pokémon that are picked"),
    ),
    "auto",
  ),
  bossSeat: switchedOff("The last seat draws the Boss's cards, and wins with it"),
  weakness: switchedOff("Weakness and Resistance apply to the Boss's attacks"),
  ignoreText: switchedOff("Attacks do their printed damage and abilities do nothing"),
  mode: v.optional(
    v.pipe(
      v.picklist(MODES),
      v.description("In light mode no Pokémon is known: players type damage and call knock-outs"),
    ),
    "full",
  ),
  hosted: switchedOff("The host may correct and undo, and Boss cards are drawn one at a time"),
});

export type Options = v.InferOutput<typeof options>;

export const presets: Preset<Options>[] = [{ id: "printed", options: {} }];

export function bossOf({ boss }: Pick<Options, "boss">): Boss {
  return typeof boss === "string" ? BOSSES[boss] : boss;
}

export function strengthOf(chosen: Pick<Options, "boss">, level: BossLevel): Strength {
  return at(bossOf(chosen).levels, level - 1);
}
