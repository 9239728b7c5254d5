import type { Chance } from "#shared/engine/chance.ts";
import type { Seat } from "#shared/engine/game.ts";
import { at, range, remove } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import type { CardId } from "../cards.ts";
import { catalogueOf } from "../catalogue.ts";
import { VICTORIES_TO_WIN } from "../ending.ts";
import { LANES, LENGTH, newFighter } from "../field.ts";
import { setup } from "../setup.ts";
import type { State } from "../shapes.ts";

/** The number of the turn that is to be won: late enough for both decks to be spent. */
export const TURN = 31;
const STRATEGIES_HELD = 2;

const catalogue = catalogueOf({ set: null });
const isFighter = (card: CardId): boolean => catalogue.profile(card).isFighter;

function isTurnStrategy(card: CardId): boolean {
  return !isFighter(card) && catalogue.profile(card).inTurn;
}

/** Takes cards of a kind out of a seat's discards, as far as there are any. */
function take(state: State, seat: Seat, count: number, fits: (card: CardId) => boolean): CardId[] {
  const { discards } = at(state.sides, seat);
  const cards = discards.filter(fits).slice(0, count);
  for (const card of cards) remove(discards, card);
  return cards;
}

function field(state: State, seat: Seat, row: number, lane: number, chance: Chance): void {
  const card = at(take(state, seat, 1, isFighter), 0);
  const damage = chance.coin() ? chance.below(catalogue.profile(card).hp) : 0;
  state.fighters.push({ ...newFighter(seat, card, row * LANES + lane), damage });
}

/**
 * The end of a close game. Both decks are spent and the rival's hand is empty, so all that matters
 * is in sight. The player has two fighters, and a foe bars each lane.
 */
export function draft(chance: Chance): State {
  const starters = chance.shuffle([...catalogue.starters.keys()]).slice(0, 2);
  const state = setup({ starters, set: null }, 2, quietStep(chance));
  for (const [seat, side] of state.sides.entries()) {
    Object.assign(side, { discards: [...side.deck, ...side.hand], deck: [], hand: [] });
    side.victories = take(state, seat, VICTORIES_TO_WIN - 1, isFighter);
  }
  const emptyLane = chance.below(LANES);
  for (const lane of range(LANES)) {
    const row = LENGTH - chance.die(3);
    if (lane !== emptyLane) field(state, 0, row, lane, chance);
    field(state, 1, row + chance.below(LENGTH - row + 1), lane, chance);
  }
  at(state.sides, 0).hand = [
    ...take(state, 0, STRATEGIES_HELD, isTurnStrategy),
    ...take(state, 0, 1, isFighter),
  ];
  return { ...state, phase: { type: "turn" }, turn: 0, turns: TURN, stirred: TURN - 1 };
}
