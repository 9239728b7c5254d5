import type { Chance } from "#shared/engine/chance.ts";
import type { Level } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import type { Move } from "../move.ts";
import { moves } from "../moves.ts";
import type { PlainView, Telling } from "../shapes.ts";
import { imagine } from "../view.ts";
import { bestReaction, plans } from "./planner.ts";
import { bestLine, CANDIDATES } from "./search.ts";

const NORMAL_WIDTH = 3;

export function bot(view: PlainView, level: Level, chance: Chance): Move {
  const legal = moves(view);
  const { you, phase } = view;
  if (level === "random" || you === null || phase.type === "decks") return chance.pick(legal);
  if (legal.length === 1 || phase.type === "toss") return at(legal, 0);
  const step: Telling = quietStep(chance);
  const guess = imagine(view, chance);
  const reacting = phase.type === "reaction";
  if (level === "normal") {
    return reacting
      ? bestReaction(guess, step)
      : at(at(plans(guess, NORMAL_WIDTH, step), 0).moves, 0);
  }
  const lines = reacting
    ? legal.map((move) => [move])
    : plans(guess, CANDIDATES, step).map((plan) => plan.moves);
  return at(bestLine(view, you, lines, chance), 0);
}
