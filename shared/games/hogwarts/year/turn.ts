import type { Outcome, Seat } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import { GOALS, isAdult } from "./options.ts";
import { comeBack } from "./pupil.ts";
import type { PublicState, Rule, State, Team, YearStep } from "./shapes.ts";
import { teamOf } from "./teams.ts";

/** Who is asked to move, or null once the year is over. */
export function actorOf(sight: PublicState): Seat | null {
  const { phase, turn } = sight;
  switch (phase.type) {
    case "choose":
      return sight.pupils.length;
    case "post":
      return sight.seats - 1;
    case "flee":
    case "pick":
      return phase.seat;
    case "barter":
      return phase.with;
    case "fight": {
      const { foe, corners, go } = phase.fight;
      return corners[go]?.seat ?? (foe.kind === "death-eater" ? foe.runner : null);
    }
    case "spoils":
      return phase.winner;
    case "put":
      return at(sight.spent, 0).seat;
    case "match":
      return phase.match.turn === 0 ? turn : phase.rival;
    case "over":
      return null;
    default:
      return turn;
  }
}

export interface Shortfall {
  missions: number;
  points: number;
  matches: number;
}

/** What a team still lacks to end the year. */
export function shortfall({ options }: PublicState, team: Team): Shortfall {
  const goal = GOALS[options.length];
  return {
    missions: Math.max(0, goal.missions - team.done.length),
    points: Math.max(0, goal.points + 1 - team.points),
    matches: isAdult(options) && team.matches === 0 ? 1 : 0,
  };
}

export function finish(state: State, outcome: Outcome, step: YearStep): void {
  state.phase = { type: "over", outcome };
  step.emit({ type: "ended", ...outcome });
}

/**
 * Ends the year if a team lacks nothing or, by the house rule, makes this round the last. The most
 * points win, whoever ended it.
 */
export function awardCup(state: State, step: YearStep, roundIsOver = false): boolean {
  const team = state.teams.findIndex((each) => {
    const { missions, points, matches } = shortfall(state, each);
    return missions + points + matches === 0;
  });
  if (team < 0 && !state.lastRound) return false;
  if (state.options.evenChances && state.teams.length > 1 && !roundIsOver) {
    if (!state.lastRound) step.emit({ type: "lastRound", team });
    state.lastRound = true;
    return false;
  }
  const most = Math.max(...state.teams.map(({ points }) => points));
  const winners = range(state.seats).filter(
    (seat) => at(state.teams, teamOf(state, seat)).points === most,
  );
  finish(state, { winners, reason: "house_cup" }, step);
  return true;
}

export function startTurn(state: State, step: YearStep): void {
  state.again = false;
  state.picked = 0;
  state.phase = { type: "start" };
  step.emit({ type: "turn", seat: state.turn });
}

export function endTurn(state: State, step: YearStep): void {
  if (awardCup(state, step, state.turn === state.seats - 1 && !state.again)) return;
  if (state.spent.length > 0) {
    state.phase = { type: "put" };
    return;
  }
  state.pupils.forEach(({ back, waiting }, seat) => {
    if (back !== null && !waiting) comeBack(state, seat, step);
  });
  if (!state.again) state.turn = (state.turn + 1) % state.seats;
  if (!state.again && state.turn === 0) {
    state.round++;
    step.emit({ type: "round", round: state.round });
    state.truces = state.truces.filter(({ until }) => until >= state.round);
  }
  startTurn(state, step);
}

export const roll: Rule<"roll"> = {
  offers: () => [{ type: "roll" }],
  fault: () => null,
  apply(state, seat, _move, step) {
    comeBack(state, seat, step);
    const dice: [number, number] = [step.chance.die(6), step.chance.die(6)];
    state.phase = { type: "walk", dice };
    step.emit({ type: "rolled", seat, dice });
  },
};
