import { DIE_FACES, FULL_LIFE, SHEETS } from "../content/heroes.ts";
import { freeHexagons, supposing } from "../hexagons.ts";
import type { Die, Hero, PublicState } from "../shapes.ts";
import { FUMBLE } from "../tactics.ts";
import type { Judgement } from "./judgement.ts";
import { worth } from "./worth.ts";

/** A low, a middling and a high roll stand for all twelve. */
const TYPICAL_FACES = [4, 7, 11];
const FUMBLES = FUMBLE / DIE_FACES;

/** The round's worth after the best placing of this face. */
function rollWorth(tower: PublicState, hero: Hero, face: number, judgement: Judgement): number {
  // One tower serves for every hexagon, since bots spend most of their time here.
  const die: Die = { face, at: [0, 0] };
  const after = supposing(tower, hero, die);
  // A die thrown blind is taken to stop on no hexagon.
  if (tower.spells.includes("demon")) return worth(after, judgement) - judgement.blindThrow;
  let most = -Infinity;
  for (const { id, discipline } of freeHexagons(tower, hero)) {
    if (discipline === SHEETS[hero.id].unknown) continue;
    die.at = id;
    most = Math.max(most, worth(after, judgement));
  }
  return most - judgement.blindThrow * FUMBLES;
}

export function shouldRest(tower: PublicState, hero: Hero, judgement: Judgement): boolean {
  const fearsThrow = judgement.blindThrow > 0 && tower.spells.includes("demon");
  if (hero.life === FULL_LIFE && !fearsThrow) return false;
  const resting = worth(supposing(tower, hero, null), judgement) - judgement.delay;
  let lead = 0;
  for (const face of TYPICAL_FACES) {
    lead += rollWorth(tower, hero, face, judgement) - resting;
    // The higher faces can only add to a lead.
    if (lead >= 0) return false;
  }
  return true;
}
