import type { Chance } from "#shared/engine/chance.ts";
import type { Level } from "#shared/engine/game.ts";
import type { Move } from "../move.ts";
import { moves } from "../moves.ts";
import type { View } from "../shapes.ts";
import { isLastAsked } from "../turns.ts";
import { judge } from "./judgement.ts";
import { thisRound } from "./this-round.ts";
import { twoRounds } from "./two-rounds.ts";

export function bot(view: View, level: Level, chance: Chance): Move {
  const legal = moves(view);
  if (level === "random") return chance.pick(legal);
  return judge(view, legal, level === "normal" ? thisRound : twoRounds, chance);
}

/** In light mode a bot holds no card and sees no table, so it leaves all that it can to people. */
export function standIn(view: View, chance: Chance): Move | null {
  if (view.mode !== "light") return null;
  const mustPlay = isLastAsked(view) && view.phase.name !== "attack";
  return mustPlay ? bot(view, "normal", chance) : { type: "handOver" };
}
