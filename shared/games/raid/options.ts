import * as v from "valibot";
import type { Preset } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { name } from "#shared/protocol/commands.ts";
import { tidyName } from "#shared/text/names.ts";
import { isStageId, STAGE_IDS, STAGES, type Stage } from "./campaign/stages.ts";
import { BOSS_IDS, BOSSES, type Boss, boss, type Strength } from "./content/bosses.ts";
import { PAIRS } from "./content/decks.ts";
import { TEMPERS, type Temper } from "./content/ploys.ts";

export const BOSS_LEVELS = [1, 2, 3] as const;
export type BossLevel = (typeof BOSS_LEVELS)[number];

export const MODES = ["full", "light"] as const;
export type Mode = (typeof MODES)[number];

function switchedOff(description: string): v.GenericSchema<boolean | undefined, boolean> {
  return v.optional(v.pipe(v.boolean(), v.description(description)), false);
}

/** Checked and tidied as a player's name is. An empty one leaves its pair with a number. */
const pairName = v.pipe(
  v.union([v.literal(""), name]),
  v.check((typed) => typed === "" || tidyName(typed) !== null, "This would show nothing"),
  v.transform((typed) => tidyName(typed) ?? ""),
);

export const options = v.strictObject({
  boss: v.optional(
    v.pipe(
      v.union([v.picklist([...BOSS_IDS, ...STAGE_IDS]), boss]),
      v.description(
        "A Boss of the game (cindrake is the hard one) or of its campaign, or one of your own, whole",
      ),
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
  mixedTeams: switchedOff("The ready-made teams are two different creatures, not twins"),
  ploys: switchedOff(
    "House rule: a Boss of the game announces a ploy each round. Not in light mode",
  ),
  pairNames: v.optional(
    v.pipe(
      v.array(pairName),
      v.maxLength(PAIRS),
      v.description("The names of the pairs, in order; an empty one leaves its pair unnamed"),
    ),
    [],
  ),
});

export type Options = v.InferOutput<typeof options>;

export const presets: Preset<Options>[] = [
  { id: "standard", options: { boss: "cindrake", mixedTeams: true, ploys: true } },
  { id: "gentle", options: { level: 1, ignoreText: true, mixedTeams: true, ploys: true } },
  { id: "expert", options: { boss: "mossmoth", mixedTeams: true, ploys: true } },
  { id: "printed", options: {} },
];

/** What a Boss's figures depend on. On paper and in the editor there is only the Boss. */
export type BossOptions = Pick<Options, "boss"> & Partial<Pick<Options, "ploys" | "mode">>;

/** Null for a Boss that is not of the campaign. */
export function stageOf({ boss }: Pick<Options, "boss">): Stage | null {
  return isStageId(boss) ? STAGES[boss] : null;
}

export function bossOf({ boss }: Pick<Options, "boss">): Boss {
  if (isStageId(boss)) return STAGES[boss].boss;
  return typeof boss === "string" ? BOSSES[boss] : boss;
}

/** Null where the Boss has no ploys: a ploy needs known cards, and a Boss of the game. */
export function temperOf({ boss, ploys, mode }: BossOptions): Temper | null {
  if (mode === "light" || typeof boss !== "string") return null;
  if (isStageId(boss)) return STAGES[boss].temper;
  return ploys ? TEMPERS[boss] : null;
}

export function strengthOf(chosen: BossOptions, level: BossLevel): Strength {
  return at(temperOf(chosen)?.levels ?? bossOf(chosen).levels, level - 1);
}
