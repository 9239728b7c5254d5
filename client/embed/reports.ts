// What the helper's events tell the page that embeds it.
import type { SavedRaid } from "#client/games/raid/helper/raid-notes.ts";
import { bossName } from "#client/games/raid/narration/names.ts";
import type { Outcome } from "#shared/engine/game.ts";
import type { BossLevel } from "#shared/games/raid/options.ts";

export interface Progress {
  id: string;
  name: string | null;
  boss: string;
  level: BossLevel;
  rounds: number;
  hp: number;
  damage: number;
  knockOuts: number;
  pairs: { name: string | null; damage: number }[];
}

export function progressOf({ id, title, view }: SavedRaid): Progress {
  return {
    id,
    name: title,
    boss: bossName(view.options),
    level: view.level,
    rounds: view.round,
    hp: view.boss.hp,
    damage: view.boss.damage,
    knockOuts: view.knockOuts,
    pairs: view.dealt.map((damage, pair) => ({
      name: view.options.pairNames[pair] || null,
      damage,
    })),
  };
}

export function resultOf(
  raid: SavedRaid,
  { reason }: Outcome,
): Progress & { won: boolean; reason: string } {
  return { won: reason === "boss_defeated", reason, ...progressOf(raid) };
}
