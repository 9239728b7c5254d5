import type { HeroId } from "../content/heroes.ts";
import { supposing } from "../hexagons.ts";
import type { Move } from "../move.ts";
import { heroOf } from "../party.ts";
import type { PublicState } from "../shapes.ts";
import type { Judgement } from "./judgement.ts";
import { worth } from "./worth.ts";

function diceInPlay(tower: PublicState): number {
  return tower.heroes.filter((hero) => hero.die || tower.waiting.includes(hero.id)).length;
}

export interface Appraisal {
  move: Move;
  after: PublicState;
  value: number;
}

/** The moves, best for the team first, but for those that put a die out of play on purpose. */
export function appraise(tower: PublicState, moves: Move[], judgement: Judgement): Appraisal[] {
  const dice = diceInPlay(tower);
  const appraisals: Appraisal[] = [];
  for (const move of moves) {
    const after = foresee(tower, move);
    if (diceInPlay(after) === dice)
      appraisals.push({ move, after, value: worth(after, judgement) });
  }
  return appraisals.sort((left, right) => right.value - left.value);
}

function teleported(tower: PublicState, id: HeroId, hex: number): PublicState {
  const hero = heroOf(tower, id);
  return supposing(tower, hero, hero.die && { face: hero.die.face, at: hex });
}

/** The tower just after a choice about a die, the shot or the shield. Other moves leave it as it is. */
export function foresee(tower: PublicState, move: Move): PublicState {
  const { phase } = tower;
  if (move.type === "place" && phase.type === "place") {
    return supposing(tower, heroOf(tower, phase.hero), { face: phase.face, at: move.hex });
  }
  if (move.type === "teleport" && phase.type === "teleport")
    return teleported(tower, phase.hero, move.hex);
  if (move.type === "carry") return teleported(tower, move.hero, move.hex);
  if (move.type === "stay")
    return { ...tower, shot: "due", waiting: tower.waiting.filter((id) => id !== "archer") };
  if (move.type === "hold") return { ...tower, shot: "held" };
  if (move.type === "shield") return { ...tower, shield: move.hero };
  return tower;
}
