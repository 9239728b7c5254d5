import type { Seat } from "#shared/engine/game.ts";
import { sum } from "#shared/engine/list.ts";
import { supposing } from "../hexagons.ts";
import { choices } from "../moves.ts";
import { heroOf } from "../party.ts";
import { pileOf, strangers, suspects } from "../possession.ts";
import type { Hero, Page, Tower, Turn, View } from "../shapes.ts";
import { appraise } from "./foresee.ts";
import { PLAIN } from "./judgement.ts";
import { shouldRest } from "./rolling.ts";

// Reads a traitor from its play: each choice in the chronicle is set against what the team wanted.

/** A hexagon worth this much less than the best one is a poor choice. */
const POOR = 3;
/** How often each is taken to choose poorly. A loyal person does so more than a loyal bot. */
const POOR_CHOICES = { loyal: 0.12, traitor: 0.45 };

export interface Suspicion {
  hero: Hero;
  /** The chance that its plaque is the blue one. */
  odds: number;
  /** What its player has chosen, for any of that seat's heroes. */
  choices: number;
  poor: number;
}

interface Verdict {
  seat: Seat;
  poor: boolean;
}

/** Null where the hero had no choice, or none that is judged. */
function isPoor(tower: Tower, { hero: id, how, die }: Turn): boolean | null {
  if (how === "rested") return !shouldRest(tower, heroOf(tower, id), PLAIN);
  if (how !== "placed" || !die) return null;
  const placing: Tower = { ...tower, phase: { type: "place", hero: id, face: die.face } };
  const ranked = appraise(placing, choices(placing), PLAIN);
  const chosen = ranked.find(({ move }) => "hex" in move && move.hex === die.at);
  return !chosen || ranked.some(({ value }) => value - chosen.value >= POOR);
}

function verdicts(view: View, { turns, ...opening }: Page): Verdict[] {
  let tower: Tower = { ...view, ...opening, wave: null, attack: null, shot: null, shield: null };
  const found: Verdict[] = [];
  for (const turn of turns) {
    const hero = heroOf(tower, turn.hero);
    const watched =
      hero.seat !== view.you && suspects(tower).some(({ seat }) => seat === hero.seat);
    const poor = watched ? isPoor(tower, turn) : null;
    if (poor !== null) found.push({ seat: hero.seat, poor });
    tower = supposing(tower, hero, turn.die);
  }
  return found;
}

/** The heroes whose plaques this seat cannot look at, the most suspect first. */
export function suspicions(view: View): Suspicion[] {
  const { loyal, traitor } = POOR_CHOICES;
  const judged = view.chronicle.flatMap((page) => verdicts(view, page));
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
