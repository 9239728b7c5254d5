import type { ObjectId } from "../core/content/objects.ts";
import type { SquareId } from "../core/map.ts";
import {
  HIDING_PLACES,
  HORCRUXES,
  RITUAL,
  STONE,
  type Token,
  WAND,
  WEAPONS,
} from "./content/tokens.ts";
import { VICTORS, verdictOf } from "./meeting.ts";
import { findPawn, hasReturned, heroesOf, isArmed, type Side } from "./pawns.ts";
import type { PublicState } from "./shapes.ts";

export interface Need {
  object: ObjectId;
  /** Held by the right pawn or, for a Horcrux, destroyed. */
  met: boolean;
  /** Where to go for it, if it is still needed and is in play. */
  square: SquareId | null;
}

export type Task =
  | "gather"
  | "graveyard"
  | "wand"
  | "catch_harry"
  | "weapon"
  | "horcruxes"
  | "wait"
  | "stone"
  | "catch_voldemort";

export interface Quest {
  needs: Need[];
  /** What comes next, and the squares where it can be done. */
  task: Task;
  squares: SquareId[];
}

function need(sight: PublicState, object: Token, holder: string): Need {
  const met = findPawn(sight, holder)?.tokens.includes(object) ?? false;
  const bearer = sight.pawns.find(({ tokens }) => tokens.includes(object));
  return { object, met, square: met ? null : (sight.lying[object] ?? bearer?.square ?? null) };
}

const squaresOf = (needs: Need[]): SquareId[] => needs.flatMap(({ square }) => square ?? []);
const squareOf = (sight: PublicState, sheet: string): SquareId[] => [
  findPawn(sight, sheet)?.square ?? "start",
];

function darkQuest(sight: PublicState): Quest {
  if (hasReturned(sight)) {
    const needs = [need(sight, WAND, "voldemort")];
    return needs.every(({ met }) => met)
      ? { needs, task: "catch_harry", squares: squareOf(sight, "harry") }
      : { needs, task: "wand", squares: squaresOf(needs) };
  }
  const needs = RITUAL.map((token) => need(sight, token, "pettigrew"));
  return needs.every(({ met }) => met)
    ? { needs, task: "graveyard", squares: ["pitch"] }
    : { needs, task: "gather", squares: squaresOf(needs) };
}

function heroesQuest(sight: PublicState): Quest {
  const weapons = WEAPONS.map((object): Need => {
    const square = sight.lying[object] ?? null;
    return { object, met: square === null, square };
  });
  const horcruxes = HORCRUXES.map((object): Need => {
    const met = !sight.horcruxes.includes(object);
    return { object, met, square: met ? null : HIDING_PLACES[object] };
  });
  const stone = need(sight, STONE, "harry");
  const quest = (task: Task, squares: SquareId[]): Quest => ({
    needs: [...weapons, ...horcruxes, stone],
    task,
    squares,
  });

  const verdict = verdictOf(sight);
  if (hasReturned(sight) && !stone.met) return quest("stone", squaresOf([stone, ...horcruxes]));
  if (verdict && VICTORS[verdict] !== "dark") {
    return quest("catch_voldemort", squareOf(sight, "voldemort"));
  }
  if (sight.horcruxes.length === 0) return quest("wait", []);
  return heroesOf(sight).some(isArmed)
    ? quest("horcruxes", squaresOf(horcruxes))
    : quest("weapon", squaresOf(weapons));
}

/** What a side still needs in order to win. */
export const questOf = (sight: PublicState, side: Side): Quest =>
  side === "dark" ? darkQuest(sight) : heroesQuest(sight);
