import type { Scene } from "#client/tabletop/game-client.ts";
import { CORNERS, SPELLS } from "#shared/games/aelwyn/content/tower.ts";
import { hexagonOf, isInPlay, totals } from "#shared/games/aelwyn/dice.ts";
import { cracksPerPillar } from "#shared/games/aelwyn/level.ts";
import type { Aelwyn, Hero, PublicState, View } from "#shared/games/aelwyn/shapes.ts";
import { TOTALS } from "../art.ts";
import { hexagonName } from "./hexagons.ts";
import { labels } from "./labels.ts";
import { capitalised, names } from "./names.ts";

export type Condition = "knockedOut" | "shielded" | "holding" | "outOfPlay";

export function conditionOf(view: View, hero: Hero): Condition | null {
  if (hero.life === 0) return "knockedOut";
  if (view.shield === hero.id) return "shielded";
  if (hero.id === "archer" && view.shot === "held") return "holding";
  return hero.die || view.waiting.includes(hero.id) ? null : "outOfPlay";
}

export function describeHero(view: View, hero: Hero): string {
  const say = labels.value;
  const condition = conditionOf(view, hero);
  return [
    say.life(hero.life),
    hero.walls > 0 && say.walls(hero.walls),
    view.first === hero.id && say.first,
    condition && say[condition],
    view.possessed === hero.id ? say.possessed : hero.plaque && say.plaque,
  ]
    .filter(Boolean)
    .join(", ");
}

/** The hero's name, and its die if it has one on the board. */
export function describeDie(tower: PublicState, hero: Hero): string {
  const say = labels.value;
  const name = names.value.hero[hero.id];
  if (!hero.die) return name;
  const hexagon = hexagonOf(tower, hero);
  const where = `${say.dieOf(name, hero.die.face)}, ${hexagon ? hexagonName(hexagon) : say.nowhere}`;
  return isInPlay(tower, hero) ? where : `${where}, ${say.stale}`;
}

/** It may be read aloud, so it leaves a secret plaque face down. */
export function describe({ view: seen }: Scene<Aelwyn>): string {
  const view = seen.exposed ? seen : { ...seen, possessed: null };
  const { total, spell, pillar, status } = names.value;
  const points = totals(view);
  const sturdiness = cracksPerPillar(view);
  const told = [
    labels.value.round(view.round),
    ...view.spells.map((cast) => spell[cast]),
    TOTALS.map((each) => `${total[each]} ${points[each]}`).join(", "),
    ...view.heroes.map((hero) => `${describeDie(view, hero)}, ${describeHero(view, hero)}`),
    ...SPELLS.map((black) => `${pillar[black]}, ${status[view.black[black]]}`),
    ...CORNERS.map((white) => `${pillar[white]}, ${status[view.white[white]]}`),
  ]
    .map((sentence) => `${capitalised(sentence)}.`)
    .join(" ");
  return sturdiness ? `${told} ${labels.value.cracks(view.cracks, sturdiness)}` : told;
}
