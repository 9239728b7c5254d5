import { STAGES, type Stage, type StageId } from "../campaign/stages.ts";
import type { Card } from "../effects/card.ts";
import { BOSSES, type Boss, type BossId } from "./bosses.ts";
import { CARDS, type CardId } from "./cards.ts";
import { BOSS_DECK, type BossCard, bossCard, CHEERS, type Cheer, PAIRS } from "./decks.ts";
import { PLOYS, type PloyKind, type PloyRule, TEMPERS, type Temper } from "./ploys.ts";

export interface Content {
  cards: {
    pokemon: Record<CardId, Card>;
    bosses: Record<BossId, Boss>;
    stages: Record<StageId, Stage>;
    bossDeck: Record<string, BossCard>;
    cheers: readonly Cheer[];
    ploys: Record<PloyKind, PloyRule>;
    tempers: Record<BossId, Temper>;
  };
  board: { pairs: number };
}

export function content(): Content {
  return {
    cards: {
      pokemon: CARDS,
      bosses: BOSSES,
      stages: STAGES,
      bossDeck: Object.fromEntries(BOSS_DECK.map((id) => [id, bossCard(id)])),
      cheers: CHEERS,
      ploys: PLOYS,
      tempers: TEMPERS,
    },
    board: { pairs: PAIRS },
  };
}
