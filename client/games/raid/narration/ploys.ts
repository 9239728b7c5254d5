import { at } from "#shared/engine/list.ts";
import { PLOYS, type Ploy, type PloyKind } from "#shared/games/raid/content/ploys.ts";
import { type BossLevel, type BossOptions, strengthOf } from "#shared/games/raid/options.ts";
import { ploysWords } from "../words/ploys.ts";
import { mention, type Naming } from "./names.ts";

export const ployWords = ploysWords.of("ploys");

export function ployName(kind: PloyKind): string {
  return ployWords.value[kind].name;
}

/** What a ploy does, from the same figures that the rules use. */
export function ployText(
  { kind, pair }: Ploy,
  options: BossOptions & Naming,
  level: BossLevel,
): string {
  const { blow, backlash, brokenBy, cap, sinks } = PLOYS[kind];
  return ployWords.value[kind].text({
    damage: at(strengthOf(options, level).damage, (blow ?? backlash)?.attack ?? sinks ?? 0),
    limit: (brokenBy ?? backlash?.from ?? cap)?.[level - 1] ?? 0,
    pair: pair === null ? null : mention(pair, options),
  });
}
