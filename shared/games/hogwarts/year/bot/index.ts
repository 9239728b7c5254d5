import type { Chance } from "#shared/engine/chance.ts";
import type { Level, Seat } from "#shared/engine/game.ts";
import { best } from "#shared/engine/list.ts";
import { newStance } from "../../core/combat.ts";
import { SHEETS } from "../../core/sheets.ts";
import { meanDamage } from "../../core/tactics.ts";
import { matchBot } from "../../quidditch/bot/index.ts";
import { mission } from "../content/missions.ts";
import { toughestFor } from "../fight/death-eaters.ts";
import { EVERYTHING, type Purse, sensibleMove } from "../fight/tactics.ts";
import type { Move } from "../move.ts";
import { legal, movesOf } from "../moves.ts";
import { missingObjects } from "../needs.ts";
import { odds } from "../odds.ts";
import { GOALS, inTeams, isAdult, isSolo } from "../options.ts";
import { powerFault } from "../powers.ts";
import type { Fight, View } from "../shapes.ts";
import { missionsOf, pupilAt } from "../teams.ts";
import { bestChoice } from "./choices.ts";
import { planOf } from "./plan.ts";
import { randomMove } from "./random.ts";
import { bestWalk } from "./route.ts";
import { SKILLS } from "./skill.ts";

const FLIGHT_TRIALS = 40;
const USUAL_RESISTANCE = 4;

/** Outside a mission, a bot keeps what its mission needs, and its objects unless much is at stake. */
function purseFor(view: View, seat: Seat, fight: Fight, level: Level): Purse {
  const { kind } = fight.foe;
  if (kind === "mission" || fight.go === fight.corners.length) return EVERYTHING;
  const plan = planOf(view, seat, SKILLS[level]);
  return {
    card: (card) => kind === "death-eater" || !plan.reserved.includes(card),
    object: (object) => kind === "death-eater" && !plan.mission.objects.includes(object),
  };
}

function fightMove(view: View, seat: Seat, fight: Fight, level: Level): Move {
  const grave =
    fight.foe.kind === "death-eater" || (fight.foe.kind === "mission" && isSolo(view.options));
  const cloaked =
    pupilAt(view, seat).objects.includes("cloak") && powerFault(view, "cloak") === null;
  if (
    grave &&
    cloaked &&
    level !== "random" &&
    odds(view, seat, { kind: "current" }, FLIGHT_TRIALS) < 0.3
  ) {
    return { type: "use", object: "cloak" };
  }
  return sensibleMove(view, fight, purseFor(view, seat, fight, level));
}

/** About how many rounds `normal` bots need. */
const usualRounds = ({ options }: View): number =>
  4 + 6 * GOALS[options.length].missions + (isAdult(options) ? 5 : 0);

/**
 * Chance alone may never end a year, so a random bot follows a plan more and more often once
 * it is overdue. It always does once a mission calls its whole team to one place.
 */
function knucklesDown(view: View, seat: Seat, chance: Chance): boolean {
  const called =
    inTeams(view.options) &&
    missionsOf(view, seat).some(
      (number) => missingObjects(view, seat, mission(number)).length === 0,
    );
  return called || chance.fraction() < view.round / usualRounds(view) - 1;
}

/** The pupil whose dice hit hardest. */
function bestPupil(view: View, seat: Seat): Move {
  return best(legal(view, seat, "choose"), ({ sheet }) =>
    meanDamage(
      { sheet, life: SHEETS[sheet].life },
      { ...newStance(sheet), opening: 0 },
      USUAL_RESISTANCE,
    ),
  );
}

export function bot(view: View, level: Level, chance: Chance): Move {
  const { you: seat, phase } = view;
  if (seat === null) throw new Error("A spectator has no move");
  if (phase.type === "match") {
    const hand = view.matchHands[phase.match.turn];
    return { type: "match", move: matchBot(phase.match, hand, level, chance) };
  }
  if (phase.type === "choose" && level === "strong") return bestPupil(view, seat);
  const settingUp = phase.type === "choose" || phase.type === "post";
  if (settingUp || (level === "random" && !knucklesDown(view, seat, chance)))
    return randomMove(view, seat, chance);
  if (phase.type === "pick") return { type: "pick", sheet: toughestFor(view, view.turn) };
  if (phase.type === "fight") return fightMove(view, seat, phase.fight, level);

  const moves = phase.type === "walk" || phase.type === "flee" ? null : movesOf(view, seat);
  if (moves?.length === 1 && moves[0]) return moves[0];
  const plan = planOf(view, seat, SKILLS[level]);
  return moves ? bestChoice({ view, seat, plan }, moves) : bestWalk(view, seat, plan, chance);
}
