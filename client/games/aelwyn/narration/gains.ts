import { listOf, tenths } from "#client/ui/phrasing.ts";
import {
  attackOnWave,
  expectedDamage,
  isSheltered,
  shieldable,
} from "#shared/games/aelwyn/attack.ts";
import { chestsOpened } from "#shared/games/aelwyn/chests.ts";
import type { HeroId } from "#shared/games/aelwyn/content/heroes.ts";
import { hexagonOf, pointedAt, pointsOf, totals } from "#shared/games/aelwyn/dice.ts";
import { chestCost } from "#shared/games/aelwyn/level.ts";
import { heroOf } from "#shared/games/aelwyn/party.ts";
import type { PublicState } from "#shared/games/aelwyn/shapes.ts";
import { wallsInReserve } from "#shared/games/aelwyn/walls.ts";
import { hintsWords } from "../words/hints.ts";
import { labels } from "./labels.ts";
import { the } from "./names.ts";

const words = hintsWords.of("gains");

function helped(tower: PublicState, id: HeroId): HeroId[] {
  if (id === "tank") return shieldable(tower).map((hero) => hero.id);
  if (id !== "healer" && id !== "mage") return [];
  return pointedAt(tower, heroOf(tower, id)).map((hero) => hero.id);
}

/** What a hero's die brings where it has just been put, in a few sentences. */
export function describeGains(before: PublicState, after: PublicState, id: HeroId): string {
  const say = words.value;
  const hero = heroOf(after, id);
  const hexagon = hexagonOf(after, hero);
  if (!hero.die || !hexagon) return labels.value.leavesPlay;
  const own = pointsOf(after, hero);
  const { chests, healing, walls } = totals(after);
  const opened = chestsOpened(after);
  const built = Math.min(own.walls, wallsInReserve(after) - (walls - own.walls));
  const attack = after.spells.includes("demon")
    ? say.noAttack
    : say.attack(
        attackOnWave(after),
        tenths(expectedDamage(before)),
        tenths(expectedDamage(after)),
      );
  const reached = helped(after, id);
  return [
    hexagon.doubles === id && say.doubled,
    own.attack > 0 && attack,
    own.walls > 0 && (built > 0 ? say.walls(built) : say.laterWalls),
    hexagon.discipline === "teleport" && say.keeps(hero.die.face),
    own.healing > 0 && say.healing(healing),
    own.chests > 0 &&
      (opened > 0 ? say.opens(chests, opened) : say.short(chests, chestCost(after) - chests)),
    isSheltered(after, hero) && say.outOfRange,
    reached.length > 0 && say.reaches(listOf(reached.map(the))),
  ]
    .filter(Boolean)
    .join(" ");
}
