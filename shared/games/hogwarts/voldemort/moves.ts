import type { Seat } from "#shared/engine/game.ts";
import { cast } from "./casting.ts";
import { attack, takeBlow } from "./combat.ts";
import { strike } from "./horcruxes.ts";
import type { Move } from "./move.ts";
import { hide, post } from "./rebirth.ts";
import { choose } from "./setup.ts";
import type { Known, MoveOf, Phase, Reason, Rule, View } from "./shapes.ts";
import { drawEither } from "./squares.ts";
import { give } from "./tokens.ts";
import { fetch, floo } from "./trips.ts";
import { actorOf, moveOn, roll } from "./turn.ts";
import { walk } from "./walking.ts";

type Kind = Move["type"];

/** Leaves a square's choice unused, or takes an attack without answering it. */
const pass: Rule<"pass"> = {
  offers: () => [{ type: "pass" }],
  fault: ({ phase }) => (phase.type === "fight" && !phase.fight.incoming ? "not_now" : null),
  apply(state, _seat, _move, step) {
    if (state.phase.type === "fight") takeBlow(state, state.phase.fight, step);
    else moveOn(state, step);
  },
};

export const RULES: { [Type in Kind]: Rule<Type> } = {
  choose,
  roll,
  walk,
  strike,
  floo,
  fetch,
  draw: drawEither,
  give,
  cast,
  attack,
  pass,
  post,
  hide,
};

export const OPEN_IN: Record<Phase["type"], readonly Kind[]> = {
  choose: ["choose"],
  start: ["strike", "roll", "cast", "give"],
  walk: ["walk"],
  place: ["strike", "floo", "fetch", "draw", "give", "pass"],
  fight: ["attack", "cast", "pass"],
  post: ["post"],
  hide: ["hide"],
  final: ["roll"],
  over: [],
};

/** The seat that is asked to move, in a game that is not over. */
export function moverOf(known: Known): Seat {
  const seat = actorOf(known);
  if (seat === null) throw new Error("Nobody is asked to move");
  return seat;
}

/** Why the seat that is asked to move may not make this move, or null if it may. */
export function faultOf<Type extends Kind>(
  known: Known,
  move: MoveOf<Type> & { type: Type },
): Reason | null {
  const rule: Rule<Type> = RULES[move.type];
  return OPEN_IN[known.phase.type].includes(move.type)
    ? rule.fault(known, moverOf(known), move)
    : "not_now";
}

function legal<Type extends Kind>(known: Known, type: Type): MoveOf<Type>[] {
  const rule: Rule<Type> = RULES[type];
  const seat = moverOf(known);
  return rule.offers(known, seat).filter((move) => rule.fault(known, seat, move) === null);
}

export function movesOf(known: Known): Move[] {
  return OPEN_IN[known.phase.type].flatMap((type) => legal(known, type));
}

export function moves(view: View): Move[] {
  return view.you !== null && actorOf(view) === view.you ? movesOf(view) : [];
}
