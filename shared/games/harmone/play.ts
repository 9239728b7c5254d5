import type { Refused } from "#shared/engine/game.ts";
import { refuse, type Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { declareAttack, resolveAttack, whyNotAttack } from "./combat.ts";
import { fighterAt, other } from "./field.ts";
import { draw } from "./hand.ts";
import type { Move } from "./move.ts";
import { moveFighter, whyNotMove } from "./movement.ts";
import { playCard, whyNotPlay } from "./playing-cards.ts";
import { begin, pickDeck, pickStarter } from "./setup.ts";
import type { Attack, Reason, State, Telling } from "./shapes.ts";
import { carryOn, endTurn } from "./turns.ts";

export function actors(state: State): Seat[] {
  switch (state.phase.type) {
    case "decks":
      return [0, 1].filter((seat) => at(state.sides, seat).list.length === 0);
    case "reaction":
      return [other(state.turn)];
    case "over":
      return [];
    default:
      return [state.turn];
  }
}

function act(state: State, seat: Seat, move: Move, step: Telling): Reason | null {
  const side = at(state.sides, seat);
  switch (move.type) {
    case "draw":
      if (side.deck.length === 0) return "empty_deck";
      side.actions--;
      draw(state, seat, step);
      return null;
    case "place":
    case "play": {
      const reason = whyNotPlay(state, seat, move);
      if (!reason) playCard(state, seat, move, step);
      return reason;
    }
    case "move":
    case "attack": {
      const moving = move.type === "move";
      const fighter = fighterAt(state, seat, moving ? move.from : move.square);
      if (!fighter) return "no_fighter";
      const reason = moving ? whyNotMove(state, fighter, move.to) : whyNotAttack(state, fighter);
      if (reason) return reason;
      side.actions--;
      if (moving) moveFighter(state, fighter, move.to, step);
      else declareAttack(state, fighter, false, step);
      return null;
    }
    case "end":
      endTurn(state, step);
      return null;
    default:
      return "wrong_phase";
  }
}

function react(state: State, attack: Attack, seat: Seat, move: Move, step: Telling): Reason | null {
  if (move.type === "pass") {
    step.emit({ type: "passed", seat });
    resolveAttack(state, attack, () => 0, step);
    return null;
  }
  if (move.type !== "play") return "wrong_phase";
  const reason = whyNotPlay(state, seat, move);
  if (!reason) resolveAttack(state, attack, () => playCard(state, seat, move, step), step);
  return reason;
}

function dispatch(state: State, seat: Seat, move: Move, step: Telling): Reason | null {
  const { phase } = state;
  if (phase.type === "turn") return act(state, seat, move, step);
  if (phase.type === "reaction") return react(state, phase, seat, move, step);
  if (phase.type === "decks" && move.type === "starter")
    return pickStarter(state, seat, move.id, step);
  if (phase.type === "decks" && move.type === "deck")
    return pickDeck(state, seat, move.cards, step);
  if (phase.type !== "toss" || move.type !== "begin") return "wrong_phase";
  begin(state, move.first ? seat : other(seat), step);
  return null;
}

export function play(state: State, seat: Seat, move: Move, step: Telling): Refused<Reason> {
  const reason = dispatch(state, seat, move, step);
  if (reason) return refuse(reason);
  carryOn(state, step);
  return undefined;
}
