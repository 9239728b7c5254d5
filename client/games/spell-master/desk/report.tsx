import type { JSX } from "preact";
import { Pips } from "#client/tabletop/figures.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { MedalIcon } from "../hall/medal.tsx";
import { Who } from "../hall/portrait.tsx";
import { amounts, grades, honoursName, signed } from "../narration/names.ts";
import type { Table } from "./desk.tsx";
import { asGiven } from "./own-paper.ts";
import { Comparison, MarkedPaper } from "./paper.tsx";
import { Seal } from "./seal.tsx";

const FAILURES = ["failed", "poor", "dreadful", "troll", "lost"];

/** A player's last exam or duel: the mark, and the card beside what was given. */
export function ReportOf(props: { table: Table; seat: Seat }): JSX.Element | null {
  const { table, seat } = props;
  const { report, level } = at(table.view.wizards, seat);
  if (!report) return null;
  const { spell, given, right, grade, points, honours, ms, trial } = report;
  const unmarked = trial === "duel" && given === "aloud";
  return (
    <div class="sm-report">
      <div class="sm-report-head">
        <Who scene={table} seat={seat} />
        {ms !== null && <span>{amounts.value.seconds(ms)}</span>}
        <Seal passed={!FAILURES.includes(grade)}>
          {grades.value[grade]} {points !== 0 && signed(points - honours)}
          <Pips value={points - honours} />
        </Seal>
        {honours > 0 && (
          <span class="sm-honours">
            <MedalIcon /> {honoursName.value} {signed(honours)}
          </span>
        )}
      </div>
      <Comparison spell={spell}>
        {given && (
          <MarkedPaper
            given={seat === table.you ? asGiven(given) : given}
            level={level}
            right={unmarked ? null : right}
          />
        )}
      </Comparison>
    </div>
  );
}
