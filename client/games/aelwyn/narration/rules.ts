import { chestCost, cracksPerPillar } from "#shared/games/aelwyn/level.ts";
import { pileOf } from "#shared/games/aelwyn/possession.ts";
import type { PublicState } from "#shared/games/aelwyn/shapes.ts";
import { rulesWords } from "../words/rules.ts";

interface Chapter {
  title: string;
  text: string[];
  points?: string[];
}

export type ChapterName =
  | "goal"
  | "heroes"
  | "tactics"
  | "throw"
  | "attack"
  | "siege"
  | "healing"
  | "chests"
  | "walls"
  | "next"
  | "spells"
  | "traitor"
  | "levels";

export type Chapters = Record<ChapterName, Chapter>;

const chapters = rulesWords.of("rules");

export function chaptersFor(tower: PublicState): Chapters {
  return chapters.value.of({
    ...tower.options,
    cost: chestCost(tower),
    cracks: cracksPerPillar(tower),
    plaques: pileOf(tower).plaques,
  });
}
