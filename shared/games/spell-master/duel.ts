import type { Refused } from "#shared/engine/game.ts";
import { refuse, type Seat } from "#shared/engine/game.ts";
import { at, remove } from "#shared/engine/list.ts";
import type { SpellId } from "./content/card.ts";
import { spellOf } from "./content/spells.ts";
import type { Edge, Event, Telling } from "./events.ts";
import { attempted, examine, offerDefinitions } from "./examiner.ts";
import { accuracy, type Element, mark } from "./marking.ts";
import { obstacle } from "./rounds.ts";
import { fileReport } from "./scoring.ts";
import type {
  Duel,
  Duellist,
  Given,
  PublicState,
  Reason,
  State,
  Victor,
  Wizard,
} from "./shapes.ts";
import { QUICKEST_MS, SLOWEST_MS } from "./timing.ts";
import { carryOn, validate } from "./turn.ts";
import type { Stroke } from "./wand/stroke.ts";

export function duelPoints(round: number): number {
  if (round <= 4) return 1;
  return round <= 7 ? 2 : 3;
}

/** A validated spell of any tier, or one from the hand whose tier is open, if it can be paid for. */
export function weapons(wizard: Wizard, hand: readonly SpellId[], round: number): SpellId[] {
  return [
    ...hand.filter((spell) => obstacle(wizard, spell, round) === null),
    ...wizard.validated.filter((spell) => spellOf(spell).years <= wizard.years),
  ];
}

export const isBusy = ({ stage }: Duellist): boolean => stage !== "done" && stage !== "unarmed";

export const seatsOf = ({ duellists }: Duel): Seat[] => duellists.map(({ seat }) => seat);

export const isUnopposed = ({ duellists }: Duel): boolean =>
  duellists.some(({ stage }) => stage === "unarmed");

export function meet(state: State, rival: Seat, step: Telling): void {
  step.consultSecret();
  const enter = (seat: Seat): Duellist => {
    const armed = weapons(at(state.wizards, seat), at(state.hands, seat), state.round).length > 0;
    const stage = armed ? "choose" : "unarmed";
    return { seat, stage, spell: null, choices: [], given: null, ms: null };
  };
  const duellists: Duel["duellists"] = [enter(state.turn), enter(rival)];
  const duel = duellists.some(isBusy);
  step.emit({ type: "met", seat: state.turn, rival, duel });
  if (!duel) return;
  const jury = state.options.examiner === "jury" && state.wizards.length > 2;
  state.phase = { type: "duel", duellists, jury, ballots: [] };
  for (const { seat, stage } of duellists) {
    if (stage === "unarmed") step.emit({ type: "unarmed", seat });
  }
}

export function arm(
  state: State,
  duel: Duel,
  duellist: Duellist,
  spell: SpellId,
  step: Telling,
): Refused<Reason> {
  const { seat } = duellist;
  const wizard = at(state.wizards, seat);
  const hand = at(state.hands, seat);
  if (!hand.includes(spell) && !wizard.validated.includes(spell)) return refuse("not_your_spell");
  if (!weapons(wizard, hand, state.round).includes(spell)) {
    return refuse(
      (hand.includes(spell) && obstacle(wizard, spell, state.round)) || "too_few_years",
    );
  }
  const { tier, years } = spellOf(spell);
  remove(hand, spell);
  wizard.years -= years;
  duellist.spell = spell;
  step.revealSecret();
  step.emit({ type: "armed", seat, tier, years });
  if (isUnopposed(duel) && !state.options.corrected) {
    settle(state, duel, { winner: seat, by: "walkover" }, step);
    return;
  }
  duellist.stage = "declare";
  duellist.choices = offerDefinitions(spell, wizard.level, step.chance);
}

/** Words, which are not timed. Said aloud, they stand for the whole spell, mime included. */
export function declare(
  state: State,
  duel: Duel,
  duellist: Duellist,
  given: Given,
  step: Telling,
): Refused<Reason> {
  if (given === "aloud" && !duel.jury) return refuse("must_write");
  duellist.given = given;
  // This starts the count, which taking the move back would start again.
  step.revealSecret();
  if (given === "aloud") lowerWand(state, duel, duellist, step);
  else duellist.stage = "cast";
}

export function cast(
  state: State,
  duel: Duel,
  duellist: Duellist,
  { stroke, ms }: { stroke: Stroke; ms: number },
  step: Telling,
): undefined {
  if (duellist.given && duellist.given !== "aloud") duellist.given.stroke = stroke;
  // Giving up at once must not win on time.
  duellist.ms = stroke.length > 2 ? Math.max(ms, QUICKEST_MS) : SLOWEST_MS;
  lowerWand(state, duel, duellist, step);
}

function lowerWand(state: State, duel: Duel, duellist: Duellist, step: Telling): void {
  duellist.stage = "done";
  step.revealSecret();
  step.emit({ type: "cast", seat: duellist.seat });
  if (duel.duellists.some(isBusy)) return;
  if (duel.jury && contenders(state, duel).length > 0) duel.ballots = state.wizards.map(() => null);
  else settle(state, duel, automaticVerdict(state, duel), step);
}

/** Whom a jury may choose. It says what is right, but cannot pass a paper that is too blank to. */
export function contenders({ options, wizards }: PublicState, duel: Duel): Seat[] {
  if (!options.corrected) return seatsOf(duel);
  return duel.duellists.flatMap(({ seat, given }) => {
    const { level } = at(wizards, seat);
    const mayPass = given === "aloud" || (given && mark(level, attempted(given, level)).validated);
    return mayPass ? [seat] : [];
  });
}

interface DuelResult {
  winner: Victor;
  by: Edge;
}

function rightOf({ wizards }: PublicState, { seat, given, spell }: Duellist): Element[] {
  return spell && given && given !== "aloud" ? examine(given, spell, at(wizards, seat).level) : [];
}

export const passes = (hall: PublicState, duellist: Duellist): boolean =>
  mark(at(hall.wizards, duellist.seat).level, rightOf(hall, duellist)).validated;

export function automaticVerdict(hall: PublicState, { duellists }: Duel): DuelResult {
  if (hall.options.corrected && !duellists.some((duellist) => passes(hall, duellist))) {
    return { winner: "neither", by: "accuracy" };
  }
  const [mover, rival] = duellists;
  const accuracyOf = (duellist: Duellist): number =>
    accuracy(at(hall.wizards, duellist.seat).level, rightOf(hall, duellist));
  const sharper = accuracyOf(mover) - accuracyOf(rival);
  if (sharper !== 0) return { winner: (sharper > 0 ? mover : rival).seat, by: "accuracy" };
  const quicker = (rival.ms ?? 0) - (mover.ms ?? 0);
  if (quicker !== 0) return { winner: (quicker > 0 ? mover : rival).seat, by: "time" };
  return { winner: rival.seat, by: "ground" };
}

function announcement(duel: Duel, { winner, by }: DuelResult, points: number): Event {
  const [mover, rival] = duel.duellists;
  if (winner === "neither") {
    const seats = duel.duellists.flatMap(({ seat, spell }) => (spell ? [seat] : []));
    return { type: "duelFailed", seats };
  }
  const loser = winner === mover.seat ? rival : mover;
  const edge = isUnopposed(duel) ? "walkover" : by;
  return { type: "duelWon", seat: winner, rival: loser.seat, by: edge, points };
}

export function settle(state: State, duel: Duel, verdict: DuelResult, step: Telling): void {
  const prize = duelPoints(state.round);
  step.emit(announcement(duel, verdict, prize));
  for (const duellist of duel.duellists) {
    const { seat, spell, given, ms } = duellist;
    const wizard = at(state.wizards, seat);
    const won = seat === verdict.winner;
    const points = won ? prize : 0;
    if (!spell) continue;
    wizard.points.duels += points;
    const right = rightOf(state, duellist);
    const grade = won ? "won" : "lost";
    fileReport(wizard, { trial: "duel", spell, given, right, grade, points, honours: 0, ms });
    if (wizard.validated.includes(spell)) continue;
    if (won) validate(state, seat, spell, step);
    else at(state.hands, seat).push(spell);
  }
  carryOn(state, "walk", step);
}
