import { at } from "#shared/engine/list.ts";
import { offerShield, offerShot, removeFallenDice, resolveDamage } from "./attack.ts";
import { offerRock, openChests } from "./chests.ts";
import { checkEnd } from "./endings.ts";
import { offerHealing, recover } from "./healing.ts";
import { stepInitiative } from "./initiative.ts";
import { nextTeleport, offerStay } from "./kept-dice.ts";
import type { Phase, State, Step } from "./shapes.ts";
import { crackTower } from "./siege.ts";
import { nextTactic } from "./tactics.ts";
import { offerWalls } from "./walls.ts";

/** Does what needs no decision. It gives the decision that it waits for, or null when it is done. */
type Stage = (state: State, step: Step) => Phase | null;

const ROUND = [
  ["tactics", nextTactic],
  ["wave", () => ({ type: "wave" })],
  ["shot", offerShot],
  ["shield", offerShield],
  ["damage", resolveDamage],
  ["cracks", crackTower],
  ["defeat", checkEnd],
  ["recovery", recover],
  ["fallen", removeFallenDice],
  ["healing", offerHealing],
  ["chests", openChests],
  ["rocks", offerRock],
  ["victory", checkEnd],
  ["walls", offerWalls],
  ["initiative", stepInitiative],
  ["teleports", nextTeleport],
  ["archer", offerStay],
] as const satisfies [string, Stage][];

export type StageName = (typeof ROUND)[number][0];

const STAGE_NAMES = ROUND.map(([name]) => name);

/** Runs the round from a stage, and on into the next, up to the next decision. */
export function proceed(state: State, from: StageName, step: Step): Phase {
  for (let index = STAGE_NAMES.indexOf(from); ; index++) {
    const stage: Stage = at(ROUND, index % ROUND.length)[1];
    const phase = stage(state, step);
    if (phase) return phase;
  }
}
