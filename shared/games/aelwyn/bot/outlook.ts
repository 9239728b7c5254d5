import { range } from "#shared/engine/list.ts";
import type { HeroId } from "../content/heroes.ts";
import { hexagonOf, isInPlay } from "../dice.ts";
import { byInitiative } from "../party.ts";
import type { PublicState } from "../shapes.ts";
import { cracksToRuin } from "../siege.ts";
import { afterHandful, type Bag, bagOf, drawsLeft } from "./bag.ts";
import { chestPlanner } from "./chest-plan.ts";
import type { Judgement } from "./judgement.ts";

// The `strong` bot's judgement. It sees the game as a race between the rocks still to draw and the
// cracks that the tower can still take, and prices both anew for each decision.

/** What a tower is worth grows with the square root of the cracks that it can still take. */
const MARGIN = 34;
/** One rock less to draw. */
const DRAW = 13;
/** A game won is worth this less the margin, since a strong tower would mostly have won anyway. */
const VICTORY = { sure: 150, least: 15 };
const DEFEAT = 33;
/** A pip off the chests. It is worth more once fewer cracks than `urgent` are left. */
const PIP = { usual: 0.65, urgent: 16 };
/** A tower that does not crack is judged as one with this many to spare. */
const STEADY = 32;
const MOST_CHESTS = 5;

/** Under the siege, life counts as far as it keeps dice in play, and the Healer's brings back the others. */
const LIFE = { tank: 0.7, archer: 0.7, healer: 3, thief: 1.7, mage: 0.7, monk: 0.7 };
const BESIEGED = { life: LIFE, care: LIFE, fall: 5, revival: 4, wall: 0.7 };
/** Without it, life is all that there is to lose. */
const DEAR_LIFE = { tank: 1.4, archer: 1.4, healer: 6, thief: 3.4, mage: 1.4, monk: 1.4 };
const UNHURRIED = { life: DEAR_LIFE, care: DEAR_LIFE, fall: 10, revival: 8, wall: 1.4 };

/** The heroes who miss their doubling hexagon, and what it costs to keep them off it. */
const MASTERS: HeroId[] = ["tank", "archer", "healer", "thief"];
const KEPT_OFF = { now: 3, nextRound: 1.6, byItself: 0.8 };

/** A die on a doubling hexagon keeps its master off it: now, or until the die is picked up again. */
function crowding(tower: PublicState): number {
  let cost = 0;
  for (const hero of tower.heroes) {
    const master = hexagonOf(tower, hero)?.doubles;
    if (!master || !MASTERS.includes(master) || !isInPlay(tower, hero)) continue;
    if (master === hero.id) {
      cost += KEPT_OFF.byItself;
      continue;
    }
    // The chest plan has counted what the Thief loses this round.
    if (master !== "thief" && tower.waiting.includes(master)) cost += KEPT_OFF.now;
    const nextRound = byInitiative(tower)
      .slice(1)
      .find(({ id }) => id === master || id === hero.id);
    if (nextRound?.id === master) cost += KEPT_OFF.nextRound;
  }
  return cost;
}

export function outlook(tower: PublicState): Judgement {
  const ruin = cracksToRuin(tower) ?? STEADY;
  const margin = (cracks: number): number => MARGIN * Math.sqrt(ruin - cracks);
  const bag = bagOf(tower);
  const victory = Math.max(VICTORY.least, VICTORY.sure - margin(0));
  const progress = (left: Bag): number =>
    DRAW * (drawsLeft(bag) - drawsLeft(left)) + (left.reds === 0 ? victory : 0);
  return {
    ...(tower.options.siege ? BESIEGED : UNHURRIED),
    valued: { healer: 2, thief: 1.5 },
    cure: 18,
    keptPip: 0.45,
    defeat: DEFEAT - margin(0),
    blindThrow: 5,
    delay: 0,
    cracks: (damage) => margin(0) - margin(damage),
    chests: chestPlanner({
      handfuls: range(MOST_CHESTS + 1).map((rocks) => afterHandful(bag, rocks, progress)),
      pip: PIP.usual * Math.sqrt(Math.max(1, PIP.urgent / ruin)),
    }),
    crowding,
  };
}
