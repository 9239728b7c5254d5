import { at } from "#shared/engine/list.ts";
import { catalogueOf } from "./catalogue.ts";
import { trigger, wound } from "./effects.ts";
import { fighterAt, other, rivalOf } from "./field.ts";
import { settle } from "./settle.ts";
import type { Attack, Fighter, PublicState, Reason, State, Telling } from "./shapes.ts";
import { auraOn, blowOf } from "./stats.ts";

export function whyNotAttack(arena: PublicState, fighter: Fighter): Reason | null {
  const foe = rivalOf(arena, fighter);
  if (!foe) return "no_rival";
  if (fighter.stunned) return "stunned";
  return fighter.struck.includes(foe.card) ? "already_attacked" : null;
}

/** Rests on public facts alone, so that waiting says nothing of the hand. */
export function mightReact({ options }: PublicState, held: number, actions: number): boolean {
  return held > 0 && actions >= catalogueOf(options).cheapestReaction;
}

/** Attacks the fighter's rival, unless it has already done so in this turn. */
export function declareAttack(
  state: State,
  fighter: Fighter,
  engaging: boolean,
  step: Telling,
): void {
  const foe = rivalOf(state, fighter);
  if (!foe || fighter.struck.includes(foe.card)) return;
  const { seat, card, square } = fighter;
  step.emit({ type: "attacked", seat, card, foe: foe.card });
  const attack: Attack = { type: "reaction", square, ...(engaging && { engaging }) };
  const { hand, actions } = at(state.sides, other(state.turn));
  if (mightReact(state, hand.length, actions)) state.phase = attack;
  else resolveAttack(state, attack, () => 0, step);
}

function strike(
  state: State,
  attacker: Fighter,
  foe: Fighter,
  damage: number,
  step: Telling,
): void {
  const thorns = auraOn(state, foe, "thorns");
  wound(foe, damage, step);
  if (thorns > 0) wound(attacker, thorns, step);
  trigger(state, attacker, "attacks", step);
  settle(state, attacker.seat, step);
}

/**
 * Lets the defender answer, then lands the declared attack if both fighters still face each other.
 * `answer` gives the damage that it parries.
 */
export function resolveAttack(
  state: State,
  { square, engaging }: Attack,
  answer: () => number,
  step: Telling,
): void {
  const attacker = fighterAt(state, state.turn, square);
  const foe = fighterAt(state, other(state.turn), square);
  if (!attacker || !foe) throw new Error(`No fight on square ${square}`);
  attacker.struck = [...attacker.struck, foe.card];
  const parried = answer();
  if (state.phase.type === "over") return;
  state.phase = { type: "turn" };
  if (state.fighters.includes(attacker) && rivalOf(state, attacker) === foe && !attacker.stunned) {
    strike(
      state,
      attacker,
      foe,
      Math.max(0, blowOf(state, attacker, foe, engaging === true) - parried),
      step,
    );
  } else if (!at(state.sides, attacker.seat).victories.includes(attacker.card)) {
    step.emit({ type: "foiled", seat: attacker.seat, card: attacker.card });
  }
}
