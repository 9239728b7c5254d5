import type { Chance } from "#shared/engine/chance.ts";
import { at } from "#shared/engine/list.ts";
import { upright } from "../chests.ts";
import { FULL_LIFE } from "../content/heroes.ts";
import type { Move } from "../move.ts";
import { heroOf } from "../party.ts";
import { strangers } from "../possession.ts";
import type { View } from "../shapes.ts";
import { appraise } from "./foresee.ts";
import { PLAIN } from "./judgement.ts";
import type { Skill } from "./skill.ts";

// How a bot plays while a face-down plaque lies before it. A move that only a traitor makes would
// turn the plaque up, so a loyal bot has the very same lapses, and only has them less often.

/** The share of its decisions in which a traitor lapses, at any level. */
const TREACHERY = 0.5;

/** Harm that could pass for poor play. It must not depend on who is possessed. */
function lapse(view: View, moves: Move[], chance: Chance): Move | undefined {
  const { phase } = view;
  switch (phase.type) {
    case "roll":
      return heroOf(view, phase.hero).life < FULL_LIFE ? { type: "rest" } : undefined;
    case "place":
    case "teleport": {
      const ranked = appraise(view, moves, PLAIN);
      return chance.pick(ranked.slice(Math.floor(ranked.length / 2))).move;
    }
    case "shot":
      return { type: "hold" };
    case "heal": {
      const others = strangers(view);
      return others.length > 0 ? { type: "cure", hero: chance.pick(others).id } : undefined;
    }
    case "rock":
      return phase.rock === "black" && upright(view).length === 1 ? undefined : chance.pick(moves);
    default:
      return undefined;
  }
}

/**
 * `forTeam` finds the loyal move. A traitor does the same thinking as a loyal bot, so that its speed
 * tells nothing either, and comes into the open only to bring the last white pillar down.
 */
export function playAsSuspect(
  { possessed, ...seen }: View,
  moves: Move[],
  chance: Chance,
  forTeam: (view: View) => Move,
  { lapses }: Skill,
): Move {
  const view = { ...seen, possessed: null };
  const whim = chance.fraction();
  const loyal = forTeam(view);
  const poor = lapse(view, moves, chance) ?? loyal;
  const pillars = upright(view);
  if (possessed && pillars.length === 1 && moves.some(({ type }) => type === "sacrifice")) {
    return { type: "sacrifice", pillar: at(pillars, 0) };
  }
  return whim < (possessed ? TREACHERY : lapses) ? poor : loyal;
}
