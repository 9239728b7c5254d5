import type { Level } from "#shared/engine/game.ts";
import { SQUARES, type SquareId, squareOf } from "../content/board.ts";
import { HONOURS_FEE, medalOn } from "../honours.ts";
import type { Move } from "../move.ts";
import { haltsOn, rivalOn, stepsLeft, trialOn } from "../paths.ts";
import type { View } from "../shapes.ts";
import { moverOf, placeOf } from "../turn.ts";
import { timetable } from "./timetable.ts";
import {
  cardWorth,
  duelPrice,
  duelWorth,
  type Prospect,
  prospects,
  savingsWorth,
} from "./worth.ts";

/** The rest of a turn. */
export interface Plan {
  path: SquareId[];
  exam: Prospect | null;
  /** The points of the honours that the exam is for, or 0. */
  medal: number;
}

/** The best of all the ways to spend the steps that are left. */
export function plan(view: View, level: Level): Plan {
  const wizard = moverOf(view);
  const sittings = timetable(view, level);
  const [savings, card] = [savingsWorth(view, sittings), cardWorth(sittings)];
  const exams = prospects(view, sittings);
  const weapon = duelPrice(wizard, view.hand, view.round);
  const steps = stepsLeft(view);
  const rivals = SQUARES.map((_, square) => rivalOn(view, square));
  const visited = SQUARES.map((_, square) => wizard.trail.includes(square));
  const path: SquareId[] = [];
  let chosen: Plan = { path: [], exam: null, medal: 0 };
  let highest = -Infinity;

  function consider(worth: number, exam: Prospect | null, medal: number): void {
    if (worth > highest) [chosen, highest] = [{ path: [...path], exam, medal }, worth];
  }

  function stopOn(square: SquareId, years: number, worth: number, drawn: number): void {
    consider(worth + savings(years), null, 0);
    if (!trialOn(square)) return;
    const medal = medalOn(view, square);
    for (const exam of exams) {
      const left = years - exam.price;
      if (left < 0 || (!exam.spell && drawn === 0)) continue;
      consider(worth + exam.worth + savings(left), exam, 0);
      if (medal === 0 || left < HONOURS_FEE) continue;
      consider(worth + exam.worth + medal + savings(left - HONOURS_FEE), exam, medal);
    }
  }

  function explore(square: SquareId, years: number, worth: number, drawn: number): void {
    stopOn(square, years, worth, drawn);
    if (path.length === steps) return;
    for (const next of squareOf(square).links) {
      if (visited[next]) continue;
      const { kind, years: found } = squareOf(next);
      let [purse, gain] = [years + found, kind === "house" ? card(drawn) : 0];
      const rival = rivals[next];
      if (rival !== undefined) {
        gain += duelWorth(view, level, rival, purse >= weapon);
        if (purse >= weapon) purse -= weapon;
      }
      visited[next] = true;
      path.push(next);
      explore(next, purse, worth + gain, drawn + Number(kind === "house"));
      path.pop();
      visited[next] = false;
    }
  }
  explore(placeOf(wizard), wizard.years, 0, 0);
  return chosen;
}

export function route(view: View, level: Level): Move {
  const { path, exam, medal } = plan(view, level);
  if (path.length > 0) {
    const halt = path.findIndex((square) => haltsOn(view, square));
    return { type: "walk", path: halt < 0 ? path : path.slice(0, halt + 1) };
  }
  if (!exam?.spell) return { type: "endTurn" };
  return { type: "handIn", spell: exam.spell, ...(medal > 0 && { honours: true }) };
}
