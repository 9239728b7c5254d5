import type { Chance } from "#shared/engine/chance.ts";
import type { Level } from "#shared/engine/game.ts";
import { at, best } from "#shared/engine/list.ts";
import type { Move } from "../move.ts";
import { movesOf } from "../moves.ts";
import { sensibleMove } from "../odds.ts";
import type { View } from "../shapes.ts";
import { bestHidingPlace, bestTowers } from "./placing.ts";
import { randomMove } from "./random.ts";
import { bestRoute } from "./route.ts";
import { strongMove } from "./strong/index.ts";
import { worth } from "./worth.ts";

/** Bots choose Pettigrew, Harry, Ron and Hermione, in that order. */
export function bot(view: View, level: Level, chance: Chance): Move {
  const { phase } = view;
  if (phase.type === "choose") return at(movesOf(view), 0);
  // Left to chance alone, nobody would ever gather four tokens or cross the castle.
  if (level === "random" && chance.below(3) > 0) return randomMove(view, chance);
  if (level === "strong") return strongMove(view);
  switch (phase.type) {
    case "walk":
      return bestRoute(view, at(phase.orders, 0));
    case "fight":
      return sensibleMove(view, phase.fight);
    case "post":
      return { type: "post", towers: bestTowers(view) };
    case "hide":
      return { type: "hide", square: bestHidingPlace(view, phase.hallow) };
    default:
      return best(movesOf(view), (move) => worth(view, move));
  }
}
