import type { Seat } from "#shared/engine/game.ts";
import { matchMoves } from "../quidditch/moves.ts";
import { cast } from "./casting.ts";
import { answer, drawAnyCard, offer } from "./common-room.ts";
import { attack, endure } from "./fight/attack.ts";
import { pick } from "./fight/death-eaters.ts";
import { forfeit } from "./fight/defeat.ts";
import { steal } from "./fight/spoils.ts";
import { challenge } from "./meeting.ts";
import { attempt, wait } from "./missions.ts";
import type { Move } from "./move.ts";
import { put } from "./objects.ts";
import { pass } from "./place.ts";
import { use } from "./powers.ts";
import { choose, post } from "./setup.ts";
import type { Known, MoveOf, Phase, Rule, View } from "./shapes.ts";
import { travel } from "./travel.ts";
import { actorOf, roll } from "./turn.ts";
import { walk } from "./walking.ts";

/** The match has rules of its own. */
export type RuleType = Exclude<Move["type"], "match">;

export const RULES: { [Type in RuleType]: Rule<Type> } = {
  choose,
  post,
  roll,
  walk,
  travel,
  cast,
  use,
  mission: attempt,
  wait,
  draw: drawAnyCard,
  offer,
  answer,
  challenge,
  pick,
  attack,
  endure,
  steal,
  discard: forfeit,
  put,
  pass,
};

export const OPEN_IN: Record<Phase["type"], readonly RuleType[]> = {
  choose: ["choose"],
  post: ["post"],
  start: ["roll", "mission", "wait", "cast", "use", "travel"],
  walk: ["walk"],
  flee: ["walk"],
  meet: ["challenge"],
  pick: ["pick"],
  place: ["mission", "wait", "travel", "challenge", "draw", "offer", "pass"],
  barter: ["answer"],
  fight: ["attack", "endure", "cast", "use"],
  spoils: ["steal", "pass"],
  forfeit: ["discard"],
  put: ["put"],
  match: [],
  over: [],
};

export function legal<Type extends RuleType>(known: Known, seat: Seat, type: Type): MoveOf<Type>[] {
  const rule: Rule<Type> = RULES[type];
  return rule.offers(known, seat).filter((move) => rule.fault(known, seat, move) === null);
}

/** The moves of the seat that is asked to move. */
export function movesOf(known: Known, seat: Seat): Move[] {
  const { phase } = known;
  if (phase.type !== "match")
    return OPEN_IN[phase.type].flatMap((type) => legal(known, seat, type));
  const hand = known.matchHands[phase.match.turn];
  return matchMoves(phase.match, hand).map((move) => ({ type: "match", move }));
}

/** Walks and trips are listed with likely hauls. Any other legal path or haul is accepted too. */
export function moves(view: View): Move[] {
  return view.you !== null && actorOf(view) === view.you ? movesOf(view, view.you) : [];
}
