import { best } from "#shared/engine/list.ts";
import type { Move } from "../move.ts";
import { choices } from "../moves.ts";
import type { PublicState } from "../shapes.ts";
import { appraise } from "./foresee.ts";
import { PLAIN } from "./judgement.ts";

/** The worst that the hero to move can do, with no care for being found out. */
export function sabotageOpenly(tower: PublicState): Move {
  const moves = choices(tower);
  switch (tower.phase.type) {
    case "roll":
      return { type: "roll" };
    case "heal":
      return { type: "heal", shares: {} };
    case "walls":
      return { type: "walls", shares: {} };
    case "shot":
      return { type: "hold" };
    case "rock":
      return best(moves, (move) => {
        if (move.type === "seal") return move.pillar === "silence" ? 1 : 0;
        if (move.type !== "sacrifice") return 0;
        return tower.white[move.pillar] === "guarded" ? 2 : 1;
      });
    default:
      return best(appraise(tower, moves, PLAIN), ({ value }) => -value).move;
  }
}
