import { type Chance, seeded } from "#shared/engine/chance.ts";
import type { Seat } from "#shared/engine/game.ts";
import { quietStep } from "#shared/engine/step.ts";
import { type Estimate, finished } from "../core/estimate.ts";
import type { DeathEaterId } from "../core/sheets.ts";
import type { MissionNumber } from "./content/missions.ts";
import type { Event } from "./events.ts";
import { startDuel, startMission } from "./fight/foe-card.ts";
import { sensibleMove } from "./fight/tactics.ts";
import { startBout, startDeathEater } from "./fight/wizard.ts";
import { isAdult } from "./options.ts";
import { play } from "./play.ts";
import type { State, View, YearStep } from "./shapes.ts";
import { areRivals } from "./teams.ts";
import { actorOf } from "./turn.ts";
import { imagine } from "./view.ts";

/** With this many trials, the standard error is at most 3.5 points in a hundred. */
const TRIALS = 200;

/** A fight that a seat might start, or the one under way. */
export type Prospect =
  | { kind: "mission"; mission: MissionNumber }
  /** Against whichever Duel card comes up. */
  | { kind: "duel" }
  | { kind: "death-eater"; sheet: DeathEaterId }
  | { kind: "pupil"; seat: Seat }
  | { kind: "current" };

function begin(state: State, seat: Seat, prospect: Prospect, step: YearStep): void {
  if (prospect.kind === "current") return;
  state.turn = seat;
  if (prospect.kind === "mission") startMission(state, seat, prospect.mission, step);
  else if (prospect.kind === "duel") startDuel(state, seat, step);
  else if (prospect.kind === "pupil") startBout(state, seat, prospect.seat, step);
  else startDeathEater(state, seat, prospect.sheet, step);
}

function wins(view: View, seat: Seat, prospect: Prospect, chance: Chance): boolean {
  const state = imagine(view, chance);
  const winners: Seat[] = [];
  const emit = (event: Event): void => {
    if (event.type === "fightEnded") winners.push(...event.winners);
  };
  const step = { ...quietStep<Event>(chance), emit };
  begin(state, seat, prospect, step);
  while (state.phase.type === "fight") {
    const move = sensibleMove(state, state.phase.fight);
    const refusal = play(state, actorOf(state) ?? seat, move, step);
    if (refusal)
      throw new Error(`A sensible ${JSON.stringify(move)} is refused: ${refusal.refused}`);
  }
  return winners.some((winner) => !areRivals(state, seat, winner));
}

/**
 * The chance, from 0 to 1, that a seat's team wins a fight, as far as this view can tell. The fight
 * is played out by the real rules, each side spending its cards and objects sensibly. The same
 * view always gives the same answer.
 */
export function odds(view: View, seat: Seat, prospect: Prospect, trials = TRIALS): number {
  return finished(estimateOdds(view, seat, prospect, trials));
}

export function* estimateOdds(
  view: View,
  seat: Seat,
  prospect: Prospect,
  trials = TRIALS,
): Estimate {
  const { phase, options } = view;
  const clashes =
    prospect.kind === "current"
      ? phase.type === "fight" && phase.fight.foe.kind === "clash"
      : prospect.kind === "pupil" && !isAdult(options);
  if (clashes) return 0.5;
  const chance = seeded("odds");
  let won = 0;
  for (let trial = 0; trial < trials; trial++) {
    if (wins(view, seat, prospect, chance)) won++;
    yield;
  }
  return won / trials;
}
