import type { Refused } from "#shared/engine/game.ts";
import { type Refusal, refuse } from "#shared/engine/game.ts";
import { giveShield, holdShot, rollWave } from "./attack.ts";
import { sabotageOpenly } from "./bot/sabotage.ts";
import { endure, guard, sacrifice, seal } from "./chests.ts";
import { checkEnd } from "./endings.ts";
import { cure, heal } from "./healing.ts";
import { carriesAnother, stay, teleport } from "./kept-dice.ts";
import type { Move } from "./move.ts";
import type { Options } from "./options.ts";
import { decider, heroOf } from "./party.ts";
import { isPuppet } from "./possession.ts";
import { proceed, type StageName } from "./round.ts";
import { choose, emptyTower, muster } from "./setup.ts";
import type { Phase, Reason, State, Step } from "./shapes.ts";
import { moveDie, rest, roll } from "./tactics.ts";
import { shareWalls } from "./walls.ts";

/** A refusal, the next decision, or the stage from which the round goes on. */
type Next = Refusal<Reason> | Phase | StageName;

const WRONG_PHASE = refuse("wrong_phase");

export function setup(options: Options, seats: number, step: Step): State {
  const state = emptyTower(options, seats);
  state.phase = muster(state, step) ?? proceed(state, "tactics", step);
  return state;
}

function playRock(state: State, move: Move, step: Step): Next {
  const [rock] = state.drawn;
  if (rock === "red" && move.type === "seal") return seal(state, move.pillar, step) ?? "rocks";
  if (rock === "yellow" && move.type === "guard") return guard(state, move.pillar, step) ?? "rocks";
  if (rock !== "black") return WRONG_PHASE;
  if (move.type === "sacrifice") return sacrifice(state, move.pillar, step) ?? "rocks";
  if (move.type !== "endure") return WRONG_PHASE;
  endure(state, step);
  return "rocks";
}

function decide(state: State, move: Move, step: Step): Next {
  const { phase } = state;
  switch (phase.type) {
    case "choose":
      if (move.type !== "choose") break;
      return choose(state, phase.seat, move.hero, step) ?? muster(state, step) ?? "tactics";
    case "roll":
      if (move.type === "rest") return rest(state, heroOf(state, phase.hero), step) ?? "tactics";
      if (move.type !== "roll") break;
      return roll(state, heroOf(state, phase.hero), step) ?? checkEnd(state, step) ?? "tactics";
    case "place": {
      if (move.type !== "place") break;
      const die = { face: phase.face, at: move.hex };
      return moveDie(state, heroOf(state, phase.hero), die, "placed", step) ?? "tactics";
    }
    case "wave":
      if (move.type !== "wave") break;
      rollWave(state, step);
      return "shot";
    case "shot":
      if (move.type === "hold") holdShot(state, step);
      else if (move.type !== "shoot") break;
      return "shield";
    case "shield":
      if (move.type === "shield") return giveShield(state, move.hero, step) ?? "damage";
      return move.type === "pass" ? "damage" : WRONG_PHASE;
    case "heal":
      if (move.type === "cure") return cure(state, move.hero, step) ?? "chests";
      return move.type === "heal" ? (heal(state, move.shares, step) ?? "chests") : WRONG_PHASE;
    case "rock":
      return playRock(state, move, step);
    case "walls":
      if (move.type !== "walls") break;
      return shareWalls(state, move.shares, step) ?? "initiative";
    case "teleport": {
      if (move.type !== "teleport") break;
      const carries = carriesAnother(state, heroOf(state, phase.hero));
      return (
        teleport(state, phase.hero, move.hex, step) ?? (carries ? { type: "carry" } : "teleports")
      );
    }
    case "carry":
      if (move.type === "carry") return teleport(state, move.hero, move.hex, step) ?? "teleports";
      return move.type === "pass" ? "teleports" : WRONG_PHASE;
    case "stay":
      if (move.type === "stay") stay(state, step);
      else if (move.type !== "pass") break;
      return "tactics";
  }
  return WRONG_PHASE;
}

function playOne(state: State, move: Move, step: Step): Refused<Reason> {
  const next = decide(state, move, step);
  if (typeof next === "string") state.phase = proceed(state, next, step);
  else if ("refused" in next) return next;
  else state.phase = next;
  return undefined;
}

/** The wave and the cure stay with the player, so a round never passes without a move of theirs. */
function puppetDecides(state: State): boolean {
  const { type } = state.phase;
  return type !== "wave" && type !== "heal" && isPuppet(state, decider(state));
}

export function play(state: State, move: Move, step: Step): Refused<Reason> {
  const refusal = playOne(state, move, step);
  if (refusal) return refusal;
  while (puppetDecides(state)) {
    const slip = playOne(state, sabotageOpenly(state), step);
    if (slip) throw new Error(`The possessed hero's move is refused: ${slip.refused}`);
  }
  return undefined;
}
