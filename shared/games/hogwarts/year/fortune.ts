import type { Deck } from "#shared/engine/deck.ts";
import type { Seat } from "#shared/engine/game.ts";
import { range } from "#shared/engine/list.ts";
import { drawFrom } from "../core/cards.ts";
import { ACTIONS, EVENTS, type Luck } from "./content/fortunes.ts";
import { draw } from "./hand.ts";
import { changeLife, gainToken, lifeTaken, score, send } from "./pupil.ts";
import type { State, YearStep } from "./shapes.ts";
import { teamOf } from "./teams.ts";

function befall(
  state: State,
  seats: Seat[],
  luck: Luck,
  deck: "action" | "event",
  step: YearStep,
): void {
  if (luck.type === "points") {
    for (const team of new Set(seats.map((seat) => teamOf(state, seat)))) {
      score(state, team, luck.amount, deck, step);
    }
    return;
  }
  for (const seat of seats) {
    if (luck.type === "life") changeLife(state, seat, lifeTaken(state, seat, luck.amount), step);
    else if (luck.type === "token") gainToken(state, seat, luck.token, step);
    else if (luck.type === "draw") draw(state, seat, [luck.deck], step);
    else send(state, seat, luck.place, "event", step);
  }
}

/** These cards go straight back under their pile, so it is never empty. */
export function turnOver<Card>(deck: Deck<Card>, step: YearStep): Card {
  const card = drawFrom(deck, step);
  if (card === null) throw new Error("A pile whose cards are never kept is empty");
  deck.discards.push(card);
  return card;
}

export function drawAction(state: State, seat: Seat, step: YearStep): void {
  const card = turnOver(state.decks.action, step);
  step.emit({ type: "action", seat, card });
  befall(state, [seat], ACTIONS[card].luck, "action", step);
}

/** Whoever draws it is served first, should tokens or cards run short. */
export function drawEvent(state: State, seat: Seat, step: YearStep): void {
  const card = turnOver(state.decks.event, step);
  step.emit({ type: "event", seat, card });
  const everyone = range(state.seats).map((offset) => (seat + offset) % state.seats);
  befall(state, everyone, EVENTS[card].luck, "event", step);
}
