import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Tabletop } from "#client/tabletop/tabletop.tsx";
import { useTelevision } from "#client/tabletop/television.ts";
import type { Seat } from "#shared/engine/game.ts";
import { actors } from "#shared/games/spell-master/actors.ts";
import { seatsOf } from "#shared/games/spell-master/duel.ts";
import type { Event } from "#shared/games/spell-master/events.ts";
import type { Move } from "#shared/games/spell-master/move.ts";
import { isLastRound } from "#shared/games/spell-master/turn.ts";
import type { Table } from "./desk/desk.tsx";
import { DuelDesk } from "./desk/duel.tsx";
import { Enrolment } from "./desk/enrolment.tsx";
import { ExamDesk } from "./desk/exam.tsx";
import { keepAndScreen } from "./desk/own-paper.ts";
import { Results } from "./desk/results.tsx";
import { TelevisedDesk } from "./desk/televised.tsx";
import { awaitReports, markRead, unreadReports } from "./desk/unread.ts";
import { Calendar } from "./hall/calendar.tsx";
import { Hall } from "./hall/hall.tsx";
import { Purse, Satchel } from "./hall/satchel.tsx";
import { tell } from "./narration/story.ts";
import "./board.css";

/** Shown over the hall, even when the move that brings them goes on to an exam or a duel. */
const IN_THE_HALL: Event["type"][] = ["walked", "roundBegan", "met", "medalMoved", "lastRound"];
/** Cried out in a banner, having nothing else to show for themselves. */
const CRIED: Event["type"][] = [
  "roundBegan",
  "drew",
  "foundNothing",
  "handedIn",
  "unheard",
  "appealed",
  "fined",
  "met",
  "unarmed",
  "juryTied",
  "lastRound",
  "ended",
];

/** Whose results an event announces. */
function reportedBy(event: Event): Seat[] {
  if (event.type === "marked") return [event.seat];
  if (event.type === "duelFailed") return event.seats;
  if (event.type !== "duelWon") return [];
  return event.by === "walkover" ? [event.seat] : [event.seat, event.rival];
}

function Stage({ table }: { table: Table }): JSX.Element {
  const { view, you, event } = table;
  const { phase } = view;
  const [studying, setStudying] = useState(false);
  const televised = useTelevision();
  const room = (
    <Tabletop
      class="sm-room"
      figures={<Calendar round={view.round} last={isLastRound(view)} />}
      board={<Hall table={table} />}
      hand={<Satchel table={table} onStudy={setStudying} />}
      actions={<Purse table={table} />}
    />
  );
  if (phase.type === "enrol") return <Enrolment table={table} />;
  const unread = unreadReports(view);
  if (unread.length > 0) return <Results table={table} seats={unread} held />;
  // Cards are learnt while others play, so their exams and duels do not shut the one that is open.
  const summoned = phase.type !== "walk" && actors(view).some((seat) => seat === you);
  if (studying && !summoned) return room;
  // A player who can act is not kept waiting by someone else's result, or by a banner.
  if (event && table.moves.length === 0) {
    if (table.brief) return room;
    const seats = reportedBy(event);
    if (seats.length > 0) return <Results table={table} seats={seats} held={false} />;
    if (IN_THE_HALL.includes(event.type)) return room;
  }
  const isTrial = phase.type === "exam" || phase.type === "duel";
  if (isTrial && televised) return <TelevisedDesk table={table} trial={phase} />;
  if (phase.type === "exam") return <ExamDesk table={table} exam={phase} />;
  return phase.type === "duel" ? <DuelDesk table={table} duel={phase} /> : room;
}

export function Board(props: Table): JSX.Element {
  const { view, you, event, beat, brief, hold } = props;
  const play = (move: Move): void => {
    const { phase } = view;
    if (phase.type === "enrol") markRead();
    if (phase.type === "exam" && you === view.turn) awaitReports(view, [you]);
    if (phase.type === "duel" && you !== null && seatsOf(phase).includes(you)) {
      awaitReports(view, seatsOf(phase));
    }
    props.play(props.listed ? keepAndScreen(move) : move);
  };

  const reading = view.phase.type !== "enrol" && unreadReports(view).length > 0;
  const reports = event !== null && reportedBy(event).length > 0;
  // What the others do meanwhile is shown once the player has read their own result.
  const holds = reading && (reports || event === null);
  useLayoutEffect(() => (holds ? hold() : undefined), [holds, hold]);

  const isCried =
    event && !(reading && brief) && (CRIED.includes(event.type) || (brief && reports));
  return (
    <div class="sm sm-board">
      <Stage table={{ ...props, play }} />
      {isCried && (
        <p key={beat} class={brief ? "sm-banner brief" : "sm-banner"} aria-hidden="true">
          {tell(event, props)}
        </p>
      )}
    </div>
  );
}
