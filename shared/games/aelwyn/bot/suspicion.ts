import type { Seat } from "#shared/engine/game.ts";
import { sum } from "#shared/engine/list.ts";
import { supposing } from "../hexagons.ts";
import { choices } from "../moves.ts";
import { heroOf } from "../party.ts";
import { pileOf, strangers, suspects } from "../possession.ts";
import type { Hero, Page, PublicState, Turn, View } from "../shapes.ts";
import { appraise } from "./foresee.ts";
import { type Judgement, PLAIN } from "./judgement.ts";
import { shouldRest } from "./rolling.ts";
import { SKILLS, type Skill } from "./skill.ts";

// Reads a traitor from its play: each choice in the chronicle is set against what the team wanted.

/** A hexagon worth this much less than the best one is a poor choice. */
const POOR = 3;

export interface Suspicion {
  hero: Hero;
  /** The chance that its plaque is the blue one. */
  odds: number;
  /** What its player has chosen, for any of that seat's heroes. */
  choices: number;
  poor: number;
}

interface JudgedChoice {
  seat: Seat;
  poor: boolean;
}

/** Null where the hero had no choice, or none that is judged. */
function isPoor(
  tower: PublicState,
  { hero: id, how, die }: Turn,
  judgement: Judgement,
): boolean | null {
  if (how === "rested") return !shouldRest(tower, heroOf(tower, id), judgement);
  if (how !== "placed" || !die) return null;
  const placing: PublicState = { ...tower, phase: { type: "place", hero: id, face: die.face } };
  const ranked = appraise(placing, choices(placing), judgement);
  const chosen = ranked.find(({ move }) => "hex" in move && move.hex === die.at);
  return !chosen || ranked.some(({ value }) => value - chosen.value >= POOR);
}

/** A choice is excused if either the plain prices or the reader's own speak for it. */
function verdictOn(tower: PublicState, turn: Turn, { judge }: Skill): boolean | null {
  const plainly = isPoor(tower, turn, PLAIN);
  if (!plainly) return plainly;
  const own = judge(tower);
  return own === PLAIN || isPoor(tower, turn, own);
}

function verdicts(view: View, { turns, ...opening }: Page, skill: Skill): JudgedChoice[] {
  let tower: PublicState = {
    ...view,
    ...opening,
    wave: null,
    attack: null,
    shot: null,
    shield: null,
  };
  const found: JudgedChoice[] = [];
  for (const turn of turns) {
    const hero = heroOf(tower, turn.hero);
    const watched =
      hero.seat !== view.you && suspects(tower).some(({ seat }) => seat === hero.seat);
    const poor = watched ? verdictOn(tower, turn, skill) : null;
    if (poor !== null) found.push({ seat: hero.seat, poor });
    tower = supposing(tower, hero, turn.die);
  }
  return found;
}

/** The heroes whose plaques this seat cannot look at, the most suspect first. */
export function suspicions(view: View, skill: Skill = SKILLS.normal): Suspicion[] {
  const { loyal, traitor } = skill.poorChoices;
  const judged = view.chronicle.flatMap((page) => verdicts(view, page, skill));
  const weighed = strangers(view).map((hero) => {
    const own = judged.filter(({ seat }) => seat === hero.seat);
    let weight = 1;
    for (const { poor } of own) weight *= poor ? traitor / loyal : (1 - traitor) / (1 - loyal);
    return { hero, weight, choices: own.length, poor: own.filter(({ poor }) => poor).length };
  });
  const undealt = pileOf(view).plaques - view.heroes.length;
  const total = undealt + sum(weighed.map(({ weight }) => weight));
  return weighed
    .map(({ weight, ...record }) => ({ ...record, odds: weight / total }))
    .sort((left, right) => right.odds - left.odds);
}
