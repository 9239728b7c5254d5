import type { Refused } from "#shared/engine/game.ts";
import { refuse, type Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { automaticVerdict, contenders, isBusy, passes, seatsOf, settle } from "./duel.ts";
import type { Telling } from "./events.ts";
import { fine, yetToVote } from "./jury.ts";
import type { Duel, Duellist, PublicState, Reason, State, Victor } from "./shapes.ts";

function ballotFault(hall: PublicState, duel: Duel, ballot: Victor): Reason | null {
  if (ballot === "neither") return hall.options.corrected ? null : "not_a_duellist";
  if (!seatsOf(duel).includes(ballot)) return "not_a_duellist";
  return contenders(hall, duel).includes(ballot) ? null : "cannot_pass";
}

/** What has the most votes, or null in a tie. */
function elected(duel: Duel): Victor | null {
  const choices: Victor[] = [...seatsOf(duel), "neither"];
  const votes = choices.map((choice) => duel.ballots.filter((to) => to === choice).length);
  const most = Math.max(...votes);
  const place = votes.indexOf(most);
  return place === votes.lastIndexOf(most) ? at(choices, place) : null;
}

export function favour(
  state: State,
  duel: Duel,
  juror: Seat,
  ballot: Victor | "abstain",
  step: Telling,
): Refused<Reason> {
  const fault = ballot !== "abstain" && ballotFault(state, duel, ballot);
  if (fault) return refuse(fault);
  duel.ballots[juror] = ballot;
  step.emit({ type: "voted", seat: juror });
  if (yetToVote(duel.ballots, seatsOf(duel)).length > 0) return;

  const chosen = elected(duel);
  if (chosen !== null && duel.duellists.every(({ given }) => given !== "aloud")) {
    for (const duellist of duel.duellists) {
      if (duellist.spell && duellist.seat !== chosen) duellist.stage = "outvoted";
    }
  }
  closeVote(state, duel, step);
}

/** The vote stands once nobody can appeal against it. */
function closeVote(state: State, duel: Duel, step: Telling): void {
  if (duel.duellists.some(isBusy)) return;
  const winner = elected(duel);
  if (winner === null) overrule(state, duel, step);
  else settle(state, duel, { winner, by: "jury" }, step);
}

/** After a tied vote the automatic examiner decides. It cannot hear, so whoever spoke now writes. */
function overrule(state: State, duel: Duel, step: Telling): void {
  step.emit({ type: "juryTied" });
  duel.jury = false;
  duel.ballots = [];
  for (const duellist of duel.duellists) {
    if (duellist.given === "aloud") Object.assign(duellist, { stage: "declare", given: null });
  }
  if (!duel.duellists.some(isBusy)) settle(state, duel, automaticVerdict(state, duel), step);
}

export function concede(state: State, duel: Duel, outvoted: Duellist, step: Telling): undefined {
  outvoted.stage = "done";
  closeVote(state, duel, step);
}

/** Whether the automatic examiner finds this duellist ahead. In a dead heat the jury was free. */
export function wasWronged(hall: PublicState, duel: Duel, { seat }: Duellist): boolean {
  const { winner, by } = automaticVerdict(hall, duel);
  return winner === seat && (by !== "ground" || elected(duel) === "neither");
}

export function appealDuel(state: State, duel: Duel, outvoted: Duellist, step: Telling): undefined {
  const { seat } = outvoted;
  const upheld = wasWronged(state, duel, outvoted);
  step.revealSecret();
  step.emit({ type: "appealed", seat, upheld });
  if (!upheld) return concede(state, duel, outvoted, step);
  // Preferring the worse of two wrong answers refuses no right one.
  if (passes(state, outvoted)) {
    for (const [juror, ballot] of duel.ballots.entries()) {
      if (ballot !== null && ballot !== "abstain" && ballot !== seat) fine(state, juror, step);
    }
  }
  settle(state, duel, automaticVerdict(state, duel), step);
}
