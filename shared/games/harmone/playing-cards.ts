import type { Seat } from "#shared/engine/game.ts";
import { at, remove, sum } from "#shared/engine/list.ts";
import { catalogueOf, type Profile } from "./catalogue.ts";
import { runEffects, trigger } from "./effects.ts";
import { basesOf, isEmpty, newFighter, other } from "./field.ts";
import type { CardMove } from "./move.ts";
import { settle } from "./settle.ts";
import type { Fighter, PublicState, Reason, State, Telling } from "./shapes.ts";

/** Free cards that keep coming back to the hand could otherwise make a turn last for ever. */
const MOST_RETURNS = 10;

/** Why a card in hand cannot be played now, wherever it would go. */
export function whyNotNow(arena: PublicState, seat: Seat, profile: Profile): Reason | null {
  const reacting = arena.phase.type === "reaction";
  if (!(reacting ? profile.reacts : profile.inTurn)) return "wrong_timing";
  if (profile.cost > at(arena.sides, seat).actions) return "too_costly";
  return !reacting && arena.returns >= MOST_RETURNS ? "too_many_returns" : null;
}

/** The fighters among which a card has its player choose. */
export function choices(arena: PublicState, seat: Seat, { chooses }: Profile): Fighter[] {
  if (chooses === null) return [];
  const owner = chooses === "ally" ? seat : other(seat);
  return arena.fighters.filter((fighter) => fighter.seat === owner);
}

/** With nobody to choose, a fighter is placed all the same, but a strategy cannot be played. */
export function needsTarget({ chooses, isFighter }: Profile, targets: readonly Fighter[]): boolean {
  return targets.length > 0 || (chooses !== null && !isFighter);
}

export function whyNotPlay(state: State, seat: Seat, move: CardMove): Reason | null {
  if (!at(state.sides, seat).hand.includes(move.card)) return "not_in_hand";
  const profile = catalogueOf(state.options).profile(move.card);
  if (profile.isFighter !== (move.type === "place")) return "wrong_timing";
  const reason = whyNotNow(state, seat, profile);
  if (reason) return reason;
  if (move.type === "place") {
    if (!basesOf(seat).includes(move.square)) return "not_your_base";
    if (!isEmpty(state, move.square)) return "base_taken";
  }
  const targets = choices(state, seat, profile);
  const aimed = needsTarget(profile, targets)
    ? targets.some(({ square }) => square === move.target)
    : move.target === undefined;
  return aimed ? null : "bad_target";
}

/** Pays for a card and plays it. Gives the damage that it parries. */
export function playCard(state: State, seat: Seat, move: CardMove, step: Telling): number {
  const { card } = move;
  const profile = catalogueOf(state.options).profile(card);
  const chosen = choices(state, seat, profile).find(({ square }) => square === move.target) ?? null;
  const effects = profile.card.type === "strategy" ? profile.card.effects : [];
  const side = at(state.sides, seat);
  remove(side.hand, card);
  side.actions -= profile.cost;
  step.revealSecret();
  if (move.type === "place") {
    const fighter = newFighter(seat, card, move.square);
    state.fighters.push(fighter);
    step.emit({ type: "placed", seat, card, square: move.square });
    trigger(state, fighter, "placed", step, chosen);
  } else {
    side.discards.push(card);
    step.emit({ type: "played", seat, card });
    runEffects(state, effects, { seat, fighter: null, chosen }, step);
  }
  settle(state, seat, step);
  return sum(effects.map((effect) => (effect.do === "parry" ? effect.amount : 0)));
}
