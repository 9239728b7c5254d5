import { at } from "#shared/engine/list.ts";
import { OBJECTS, type ObjectId } from "../core/content/objects.ts";
import { mission } from "./content/missions.ts";
import { fightOf } from "./fight/fighters.ts";
import { fleeCard } from "./fight/foe-card.ts";
import { fleeWizard } from "./fight/wizard.ts";
import { spend } from "./objects.ts";
import { changeLife } from "./pupil.ts";
import type { PublicState, Reason, Rule } from "./shapes.ts";
import { pupilAt } from "./teams.ts";

/** Why a held object cannot be used now. It serves once: for its power, or for a mission. */
export function powerFault({ phase }: PublicState, object: ObjectId): Reason | null {
  const power = OBJECTS[object].power?.type;
  if (phase.type !== "fight") return power === "replay" ? null : "not_now";
  const { foe, corners, go, incoming } = phase.fight;
  if (incoming) return "answer_first";
  if (go === corners.length || !power || power === "replay" || power === "fly") return "not_now";
  if (foe.kind === "clash" && power !== "flee") return "not_now";
  const needed = foe.kind === "mission" && mission(foe.mission).objects.includes(object);
  return needed ? "needed_for_mission" : null;
}

export const use: Rule<"use"> = {
  offers: (known, seat) => pupilAt(known, seat).objects.map((object) => ({ type: "use", object })),
  fault: (known, seat, { object }) =>
    pupilAt(known, seat).objects.includes(object) ? powerFault(known, object) : "not_held",
  apply(state, seat, { object }, step) {
    const { power } = OBJECTS[object];
    spend(state, seat, object);
    step.emit({ type: "used", seat, object });
    if (power?.type === "replay") {
      state.again = true;
      return;
    }
    const fight = fightOf(state);
    if (power?.type === "dice") at(fight.corners, fight.go).dice += power.dice;
    if (power?.type === "life") changeLife(state, seat, power.life, step);
    if (power?.type !== "flee") return;
    step.emit({ type: "fled", seat });
    const { foe } = fight;
    if (foe.kind === "mission" || foe.kind === "duel") fleeCard(state, fight, foe, step);
    else fleeWizard(state, fight, seat, step);
  },
};
