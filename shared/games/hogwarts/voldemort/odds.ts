import { seeded } from "#shared/engine/chance.ts";
import { at } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import { useOf } from "../core/cards.ts";
import { answerFault, type Blow, cardFault } from "../core/combat.ts";
import { type Estimate, finished } from "../core/estimate.ts";
import { SHEETS } from "../core/sheets.ts";
import { meanDamage, sensibleAnswer, sensibleCard, type Threat } from "../core/tactics.ts";
import { fightersOf, rulesOf, startFight } from "./combat.ts";
import type { PawnId } from "./content/roles.ts";
import type { Event } from "./events.ts";
import { handOf } from "./hands.ts";
import type { Move } from "./move.ts";
import { play } from "./play.ts";
import type { Fight, Known, View } from "./shapes.ts";
import { imagine } from "./view.ts";

/** With this many trials, the standard error is at most 3.5 points in a hundred. */
const TRIALS = 200;

export const threatOf = ({ card, damage }: Blow): Threat => ({ damage, dodged: card === null });

/** The next move in a fight: an attack, or the answer to one. */
export function sensibleMove(known: Known, fight: Fight): Move {
  const { stances, go, incoming } = fight;
  const [pawn, foe] = fightersOf(known, fight);
  const stance = at(stances, go);
  const { limit, answers } = rulesOf(known);
  const playable = handOf(known, pawn.sheet).filter(
    (card) =>
      useOf(card) !== "search" && !(incoming ? answerFault : cardFault)(stance, card, limit),
  );
  const hits = meanDamage(foe, at(stances, 1 - go), SHEETS[pawn.sheet].resistance);
  const { sheet, life } = foe;
  const opponent = { sheet, life, resistance: SHEETS[sheet].resistance, threat: 2 * hits };
  const card = incoming
    ? sensibleAnswer(pawn, playable, threatOf(incoming), 0)
    : sensibleCard(pawn, stance, playable, opponent, 0, answers);
  if (card) return { type: "cast", pawn: pawn.sheet, card, target: null };
  return { type: incoming ? "pass" : "attack" };
}

/**
 * The chance, from 0 to 1, that a pawn beats a foe, as far as this view can tell: in the fight
 * under way, or else in one that it starts. The same view always gives the same answer.
 */
export function odds(view: View, pawn: PawnId, foe: PawnId, trials = TRIALS): number {
  return finished(estimateOdds(view, pawn, foe, trials));
}

export function* estimateOdds(view: View, pawn: PawnId, foe: PawnId, trials = TRIALS): Estimate {
  const chance = seeded("odds");
  let won = 0;
  const emit = (event: Event): void => {
    if (event.type === "fell" && event.to === pawn) won++;
  };
  const step = { ...quietStep<Event>(chance), emit };
  for (let trial = 0; trial < trials; trial++) {
    const state = imagine(view, chance);
    if (state.phase.type !== "fight") startFight(state, [pawn, foe], step);
    while (state.phase.type === "fight") {
      const refusal = play(state, sensibleMove(state, state.phase.fight), step);
      if (refusal) throw new Error(`A sensible move is refused: ${refusal.refused}`);
    }
    yield;
  }
  return won / trials;
}
