import type { Outcome, Seat } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import type { PublicState, Report, Wizard } from "./shapes.ts";

export const totalOf = ({ points }: Wizard): number =>
  points.exams + points.duels + points.penalties;

export function fileReport(wizard: Wizard, report: Omit<Report, "number">): void {
  wizard.report = { number: (wizard.report?.number ?? 0) + 1, ...report };
}

export function outcome({ phase, ending, wizards }: PublicState): Outcome | null {
  if (phase.type !== "over" || !ending) return null;
  const totals = wizards.map(totalOf);
  const most = Math.max(...totals);
  const winners = range(wizards.length).filter((seat) => at(totals, seat) === most);
  return { winners, reason: ending };
}

export function resign({ wizards }: PublicState, seat: Seat): Outcome | null {
  return wizards.length === 2 ? { winners: [1 - seat], reason: "resigned" } : null;
}
