import { attackOnWave, baseDamage, blow, damageOdds, isSheltered, shieldable } from "../attack.ts";
import { FULL_LIFE } from "../content/heroes.ts";
import { hexagonOf, isInPlay, isOn, pointsOf, score, type Totals, withinReach } from "../dice.ts";
import { healers } from "../healing.ts";
import { CARRYING_SCORE } from "../kept-dice.ts";
import type { Hero, PublicState } from "../shapes.ts";
import { cracksToRuin } from "../siege.ts";
import { wallsInReserve } from "../walls.ts";
import { type Judgement, USUAL_FACE } from "./judgement.ts";

// What a round is worth to the team as its dice lie, averaged over every wave, in points of life.

/** Each point of life is worth less than the one before. */
const LIFE = [0, 4, 5.6, 7, 8.2, 9.3, 10.3, 11.2, 12, 12.7];
const CARRY = 2;
/** The chance that a hero ends up within the Healer's reach, while either has yet to play. */
const HOPE_OF_CARE = 0.25;
/** What a hero who has yet to play is expected to add to the attack. */
const USUAL_ATTACK = 3;

interface Part {
  hero: Hero;
  points: Totals;
  sheltered: boolean;
  /** The chance that healing reaches it. */
  tended: number;
  weight: number;
  care: number;
  resting: boolean;
}

/** A hero who has yet to play is counted in play, with a usual die. */
function partOf(tower: PublicState, hero: Hero, tended: number, judgement: Judgement): Part {
  const weight = judgement.life[hero.id];
  const care = judgement.care[hero.id];
  if (!tower.waiting.includes(hero.id)) {
    return {
      hero,
      points: pointsOf(tower, hero),
      sheltered: isSheltered(tower, hero),
      tended,
      weight,
      care,
      resting: !hero.die,
    };
  }
  const points = {
    attack: USUAL_ATTACK,
    healing: hero.id === "healer" ? USUAL_FACE : 0,
    chests: 0,
    walls: 0,
  };
  return { hero, points, sheltered: false, tended, weight, care, resting: false };
}

function partsOf(tower: PublicState, judgement: Judgement): Part[] {
  const reached = withinReach(tower, healers(tower));
  const unsettled = tower.waiting.includes("healer");
  const parts = tower.heroes.map((hero) => {
    const hoping = tower.waiting.includes(hero.id) || (unsettled && isInPlay(tower, hero));
    const served =
      reached.length > 0
        ? reached.includes(hero)
        : isInPlay(tower, hero) && isOn(tower, hero, "heal");
    return partOf(tower, hero, served ? 1 : hoping ? HOPE_OF_CARE : 0, judgement);
  });
  if (tower.phase.type === "shield") return parts;
  const covered = shieldable(tower);
  let frailest: Part | undefined;
  for (const part of parts) {
    if (part.sheltered || !covered.includes(part.hero)) continue;
    if (!frailest || part.hero.life < frailest.hero.life) frailest = part;
  }
  if (frailest) frailest.sheltered = true;
  return parts;
}

/** All that stays the same whatever the wave. */
interface Round {
  judgement: Judgement;
  parts: Part[];
  berserk: boolean;
  reserve: number;
  ruin: number | null;
  chestsWorth(points: number): number;
}

function afterDamage(round: Round, damage: number): number {
  const { judgement, parts, berserk, ruin } = round;
  if (ruin !== null && damage >= ruin) return judgement.defeat;
  let value = ruin === null ? 0 : -judgement.cracks(damage);
  let healing = 0;
  let chests = 0;
  let walls = 0;
  let treatable = 0;
  let treatment = 0;
  let fallen = 0;
  let revivalCare = 0;
  let reviving = false;
  let free = round.reserve;
  for (const { hero, points, sheltered, tended, weight, care, resting } of parts) {
    const wound = blow(hero, sheltered ? 0 : damage, berserk);
    const life = hero.life - wound.lost;
    free += wound.walls;
    if (life === 0) {
      fallen++;
      revivalCare += FULL_LIFE * care;
      continue;
    }
    value +=
      (LIFE[resting ? Math.min(FULL_LIFE, life + 1) : life] ?? 0) * weight -
      wound.walls * judgement.wall;
    healing += points.healing;
    chests += points.chests;
    walls += points.walls;
    treatable += (FULL_LIFE - life) * tended;
    treatment += (FULL_LIFE - life) * tended * care;
    reviving ||= hero.id === "healer" && !resting;
  }
  if (fallen === parts.length) return judgement.defeat;
  const revived = reviving ? fallen : 0;
  treatable += revived * FULL_LIFE;
  if (reviving) treatment += revivalCare;
  return (
    value +
    (healing < treatable ? (treatment * healing) / treatable : treatment) +
    Math.min(healing, revived) * judgement.revival -
    fallen * judgement.fall +
    round.chestsWorth(chests) +
    Math.min(walls, free) * judgement.wall
  );
}

/** A die kept for the next round is worth what it shows beyond a usual roll, and cannot fumble. */
function keptWorth(tower: PublicState, hero: Hero, { keptPip }: Judgement): number {
  if (!hero.die || !isInPlay(tower, hero)) return 0;
  const holding = tower.shot === "held" && hero.id === "archer";
  if (!holding && hexagonOf(tower, hero)?.discipline !== "teleport") return 0;
  const carries = hero.id === "monk" && score(tower, hero) >= CARRYING_SCORE;
  return (hero.die.face - USUAL_FACE + 2) * keptPip + (carries ? CARRY : 0);
}

export function worth(tower: PublicState, judgement: Judgement): number {
  const round: Round = {
    judgement,
    parts: partsOf(tower, judgement),
    berserk: tower.spells.includes("berserk"),
    reserve: wallsInReserve(tower),
    ruin: cracksToRuin(tower),
    chestsWorth: judgement.chests(tower),
  };
  let value = -judgement.crowding(tower);
  for (const hero of tower.heroes) value += keptWorth(tower, hero, judgement);
  if (tower.wave !== null) return value + afterDamage(round, baseDamage(tower));
  const expected = tower.spells.includes("demon") ? 0 : tower.waiting.length * USUAL_ATTACK;
  damageOdds(tower, attackOnWave(tower) + expected).forEach((waves, damage) => {
    if (waves > 0) value += (waves / 100) * afterDamage(round, damage);
  });
  return value;
}
