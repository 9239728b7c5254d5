import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { discard, handSize, isMagic } from "../hand.ts";
import { extraLife } from "../options.ts";
import { changeLife, comeBack, send } from "../pupil.ts";
import type { Rule, State, YearStep } from "../shapes.ts";
import { pupilAt } from "../teams.ts";
import { endTurn } from "../turn.ts";

const LIFE_AFTER_DEFEAT = 6;
const CARDS_FORFEITED = 3;

/** Spells and potions are lost and life is set to 6. Objects, tokens and books are kept. */
export function startAfresh(state: State, seat: Seat, step: YearStep): void {
  const { options } = state;
  if (!options.lenient) discard(state, seat, at(state.hands, seat).filter(isMagic), step);
  const life = LIFE_AFTER_DEFEAT + extraLife(options);
  changeLife(state, seat, life - pupilAt(state, seat).life, step);
}

/** What losing to a mission's foe or to a Death Eater costs. */
export function sufferDefeat(state: State, seat: Seat, step: YearStep): void {
  startAfresh(state, seat, step);
  send(state, seat, "leaky-cauldron", "defeat", step);
}

/** The Cloak's five squares, counted from the tower or the pitch for a pupil on a trip. */
export function takeFlight(state: State, seat: Seat, step: YearStep): void {
  comeBack(state, seat, step);
  state.phase = { type: "flee", seat };
}

/** What losing a duel costs: three cards, or the whole hand if it holds no more. */
export function forfeitCards(state: State, seat: Seat, step: YearStep): void {
  if (state.options.lenient) {
    endTurn(state, step);
  } else if (handSize(pupilAt(state, seat)) > CARDS_FORFEITED) {
    state.phase = { type: "forfeit", left: CARDS_FORFEITED };
  } else {
    discard(state, seat, [...at(state.hands, seat)], step);
    endTurn(state, step);
  }
}

export const forfeit: Rule<"discard"> = {
  offers: ({ hands }, seat) =>
    [...new Set(at(hands, seat))].map((card) => ({ type: "discard", card })),
  fault: ({ hands }, seat, { card }) => (at(hands, seat).includes(card) ? null : "not_in_hand"),
  apply(state, seat, { card }, step) {
    discard(state, seat, [card], step);
    if (state.phase.type === "forfeit" && state.phase.left > 1) state.phase.left--;
    else endTurn(state, step);
  },
};
