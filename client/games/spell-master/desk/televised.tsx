import type { JSX } from "preact";
import type { Seat } from "#shared/engine/game.ts";
import { duelPoints } from "#shared/games/spell-master/duel.ts";
import type { Duel, Exam } from "#shared/games/spell-master/shapes.ts";
import { Who } from "../hall/portrait.tsx";
import { book, wand } from "../icons.ts";
import { amounts, trials } from "../narration/names.ts";
import { LiveInk } from "../wand/live-ink.tsx";
import { deskWords } from "../words/desk.ts";
import { Desk, type Table } from "./desk.tsx";
import "./televised.css";

/** An exam or a duel on a screen that its players can see: their wands, and neither card nor paper. */
export function TelevisedDesk({ table, trial }: { table: Table; trial: Exam | Duel }): JSX.Element {
  const { exam, duel } = deskWords.value;
  const isExam = trial.type === "exam";
  const wizards: { seat: Seat; doing: string }[] = isExam
    ? [{ seat: table.view.turn, doing: trial.stage === "answer" ? "" : exam.handedIn }]
    : trial.duellists.map(({ seat, stage }) => ({ seat, doing: duel.stages[stage] }));
  const title = isExam
    ? trials.value[trial.trial]
    : duel.title(amounts.value.points(duelPoints(table.view.round)));
  return (
    <Desk title={title} icon={isExam && trial.trial === "theory" ? book : wand}>
      <div class="sm-televised">
        {wizards.map(({ seat, doing }) => (
          <div key={seat}>
            <Who scene={table} seat={seat} />
            <LiveInk seat={seat} fades table={table} />
            <em>{doing}</em>
          </div>
        ))}
      </div>
      <p>{exam.unshown}</p>
    </Desk>
  );
}
