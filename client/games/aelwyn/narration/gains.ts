import { translated } from "#client/ui/language.ts";
import { count, listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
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
import { labels, tenths } from "./labels.ts";
import { the } from "./names.ts";

const words = translated(
  {
    doubled: "The die counts double there.",
    attack: (attack: number, before: string, after: string) =>
      `The attack rises to ${attack}, and the damage to expect goes from ${before} to ${after}.`,
    noAttack: "Under the Demon, the attack counts for nothing.",
    opens: (points: number, chests: number) =>
      `That makes ${count(points, "point")} on chests, which opens ${chests}.`,
    short: (points: number, missing: number) =>
      `That makes ${count(points, "point")} on chests, ${missing} short of opening one.`,
    healing: (points: number) => `The healing rises to ${points}.`,
    walls: (walls: number) => `It builds ${count(walls, "wall")} against the next waves.`,
    laterWalls: "It builds again the walls that this wave breaks.",
    keeps: (face: number) =>
      `It keeps the ${face} for the next round, with no blind throw to fear.`,
    outOfRange: "The Archer is out of range there.",
    reaches: (heroes: string) => `The arrows reach ${heroes}.`,
  },
  {
    doubled: "Le dé y compte double.",
    attack: (attack, before, after) =>
      fr`L'attaque monte à ${attack}, et les dégâts à prévoir passent de ${before} à ${after}.`,
    noAttack: "Sous le Démon, l'attaque ne compte pas.",
    opens: (points, chests) =>
      `Cela fait ${count(points, "point")} de coffre, de quoi en ouvrir ${chests}.`,
    short: (points, missing) =>
      fr`Cela fait ${count(points, "point")} de coffre : il en manque ${missing} pour en ouvrir un.`,
    healing: (points) => `Les soins montent à ${points}.`,
    walls: (walls) => `Il élève ${count(walls, "mur")} contre les prochaines vagues.`,
    laterWalls: "Il relève les murs que cette vague abattra.",
    keeps: (face) => fr`Il garde le ${face} pour le prochain tour, sans risque de jet à l'aveugle.`,
    outOfRange: "L'Archer y est hors de portée.",
    reaches: (heroes) => `Les flèches atteignent ${heroes}.`,
  },
);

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
