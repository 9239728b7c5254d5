import * as v from "valibot";
import type { Outcome } from "#shared/engine/game.ts";
import { wholeNumber } from "#shared/engine/schemas.ts";
import { PAIRS } from "./content/decks.ts";
import { damageByPair } from "./credit.ts";
import { pair } from "./move.ts";
import { BOSS_LEVELS } from "./options.ts";
import type { View } from "./shapes.ts";
import { pairToPlay } from "./turns.ts";

const figure = wholeNumber(0, Number.MAX_SAFE_INTEGER);

/** A raid in a few figures: enough for a scoreboard or a certificate. */
export const standing = v.object({
  verdict: v.picklist(["won", "lost", "unfinished"]),
  level: v.picklist(BOSS_LEVELS),
  round: figure,
  hp: figure,
  damage: figure,
  knockOuts: figure,
  /** By pair. */
  dealt: v.pipe(v.array(figure), v.length(PAIRS)),
  /** The pair that the raid waits for. */
  turn: v.nullable(pair),
});

export type Standing = v.InferOutput<typeof standing>;

export function standingOf(view: View, outcome: Outcome | null): Standing {
  const { level, round, boss, knockOuts } = view;
  const ended = outcome?.reason === "boss_defeated" ? "won" : "lost";
  return {
    verdict: outcome ? ended : "unfinished",
    level,
    round,
    hp: boss.hp,
    damage: boss.damage,
    knockOuts,
    dealt: damageByPair(view),
    turn: outcome ? null : pairToPlay(view),
  };
}
