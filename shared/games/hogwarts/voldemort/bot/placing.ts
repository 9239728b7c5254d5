import { best } from "#shared/engine/list.ts";
import { distance, type SquareId } from "../../core/map.ts";
import { DEATH_EATER_IDS } from "../../core/sheets.ts";
import { HALLOW_SQUARES, type Hallow, STONE } from "../content/tokens.ts";
import { heroesOf, isArmed, pawnOf } from "../pawns.ts";
import { freeTowers } from "../rebirth.ts";
import type { PublicState } from "../shapes.ts";
import { standing } from "./goals.ts";

/** The free towers nearest to Harry and to the heroes who can still destroy a Horcrux. */
export function bestTowers(sight: PublicState): SquareId[] {
  const prey = heroesOf(sight).filter(
    (hero) => hero.sheet === "harry" || (isArmed(hero) && sight.horcruxes.length > 0),
  );
  const gap = (tower: SquareId): number =>
    Math.min(...prey.map((hero) => distance(tower, standing(hero))));
  return freeTowers(sight)
    .sort((one, other) => gap(one) - gap(other))
    .slice(0, DEATH_EATER_IDS.length);
}

/** As far as can be from the one who needs it. */
export function bestHidingPlace(sight: PublicState, hallow: Hallow): SquareId {
  const seeker = pawnOf(sight, hallow === STONE ? "harry" : "voldemort");
  return best(HALLOW_SQUARES, (id) => distance(standing(seeker), id));
}
