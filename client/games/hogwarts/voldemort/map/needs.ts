import { listOf } from "#client/ui/phrasing.ts";
import { type SquareId, square } from "#shared/games/hogwarts/core/map.ts";
import { SHEETS } from "#shared/games/hogwarts/core/sheets.ts";
import { WEAPONS } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { FAR_HORCRUX } from "#shared/games/hogwarts/voldemort/horcruxes.ts";
import { questOf } from "#shared/games/hogwarts/voldemort/needs.ts";
import { heroesOf, isArmed, isDeathEater, isHero } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { endOf, type WalkMove } from "#shared/games/hogwarts/voldemort/routes.ts";
import type { Pawn, View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import {
  DEPARTURES,
  fareFault,
  MINISTRY,
  vehicleTo,
} from "#shared/games/hogwarts/voldemort/trips.ts";
import { SIGNS } from "../../core/icons.ts";
import { nearestTo } from "../../core/map/nearest.ts";
import { wizardName } from "../../core/names.ts";
import type { Lack } from "../../core/table.tsx";
import { boardWords } from "../words/board.ts";

const words = boardWords.of("lacks");

/** Where a pawn can further its side's task. A faraway place stands for the squares that lead there. */
function goalsOf(view: View, pawn: Pawn): SquareId[] {
  if (isDeathEater(pawn.sheet)) return heroesOf(view).map((hero) => hero.square);
  if (!isHero(pawn.sheet)) return questOf(view, "dark").squares;
  const { task, squares } = questOf(view, "heroes");
  if (task === "catch_voldemort" && pawn.sheet !== "harry") return [];
  const weapons = WEAPONS.flatMap((weapon) => view.lying[weapon] ?? []);
  const goals = task === "horcruxes" && !isArmed(pawn) ? weapons : squares;
  return goals.flatMap((goal) => {
    if (square(goal).board !== "annex2") return goal;
    return fareFault(view, pawn, goal) ? [] : DEPARTURES[vehicleTo(goal)];
  });
}

/** The ends of the walks that reach a goal or pick up a token, or else of those that come nearest. */
export function usefulEnds(view: View, pawn: Pawn, walks: WalkMove[]): SquareId[] {
  const goals = goalsOf(view, pawn);
  const useful = walks.filter((walk) => walk.take.length > 0 || goals.includes(endOf(walk)));
  return useful.length > 0 ? useful.map(endOf) : nearestTo(goals, pawn.square, walks.map(endOf));
}

/** What a hero who is about to roll lacks, and how to get it. */
export function lackOf(view: View, hero: Pawn): Lack | null {
  if (!isHero(hero.sheet) || hero.pinned) return null;
  if (hero.life <= SHEETS[hero.sheet].life / 2) return { icon: SIGNS.life, text: words.value.life };
  const onlyTheLocket = view.horcruxes.length === 1 && view.horcruxes.includes(FAR_HORCRUX);
  const heroes = heroesOf(view);
  if (!onlyTheLocket || heroes.some((each) => each.square === MINISTRY)) return null;
  const others = listOf(
    heroes.filter(({ floo }) => floo > 0).map(({ sheet }) => wizardName(sheet)),
  );
  if (hero.floo === 0) return others ? { icon: SIGNS.floo, text: words.value.floo(others) } : null;
  return { icon: SIGNS.floo, text: isArmed(hero) ? words.value.locket : words.value.weapon };
}
