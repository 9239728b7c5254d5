import type { Chance } from "#shared/engine/chance.ts";
import type { Level } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import type { Move } from "../move.ts";
import { choices } from "../moves.ts";
import { holdsPlaque } from "../possession.ts";
import type { View } from "../shapes.ts";
import { sabotageOpenly } from "./sabotage.ts";
import { SKILLS } from "./skill.ts";
import { playAsSuspect } from "./suspect.ts";
import { playForTeam } from "./team.ts";

/** A party that rested half of the time would take seven times as long to open the chests. */
const RESTS_ONCE_IN = 8;

function anyOf(moves: Move[], chance: Chance): Move {
  const rest = moves.find(({ type }) => type === "rest");
  if (rest && chance.die(RESTS_ONCE_IN) === 1) return rest;
  return chance.pick(moves.filter((move) => move !== rest));
}

export function bot(view: View, level: Level, chance: Chance): Move {
  const moves = choices(view);
  if (moves.length === 1) return at(moves, 0);
  if (level === "random") return anyOf(moves, chance);
  const skill = SKILLS[level];
  const forTeam = (seen: View): Move => playForTeam(seen, moves, skill);
  if (!holdsPlaque(view)) return forTeam(view);
  return view.exposed ? sabotageOpenly(view) : playAsSuspect(view, moves, chance, forTeam, skill);
}
