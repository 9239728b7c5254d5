import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import type { BoardProps } from "#client/ui/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { toast } from "#client/ui/toast.tsx";
import { Deferred } from "../deferred.tsx";
import { EndingDialog } from "../frame/ending.tsx";
import { GameLayout } from "../frame/game-layout.tsx";
import { Pointer } from "../frame/pointer.tsx";
import { Loading } from "../notices.tsx";
import { useTitle } from "../page.tsx";
import { type GameProps, WithGame } from "../pages/with-game.tsx";
import { ownName } from "../table/names.ts";
import type { Sitting } from "../table/sitting.ts";
import { useTable } from "../table/use-table.ts";
import { Course } from "./course.ts";
import { isAccepted } from "./script.ts";
import "./tutorial.css";

const words = translated(
  {
    coach: "Lesson",
    next: "Next",
    read: "Read the lesson, then tap Next.",
    notYet: "Not this time: follow the arrow.",
    bots: "Play against bots",
    table: "Play with friends",
  },
  {
    coach: "Leçon",
    next: "Suite",
    read: "Lisez la leçon, puis touchez Suite.",
    notYet: "Pas cette fois : suivez la flèche.",
    bots: "Jouer contre des robots",
    table: "Jouer entre amis",
  },
);

interface LessonsProps {
  course: Course;
  sitting: Sitting;
  board: BoardProps;
}

function Lessons({ course, sitting, board }: LessonsProps): JSX.Element {
  const { lesson, lessons, index } = course;
  const { game, status, seats, actors, view } = sitting.snapshot.value;
  /** The learner's `n` when they made the lesson's move, until the table comes back to them. */
  const [movedAt, setMovedAt] = useState<number | null>(null);
  const [dismissed, setDismissed] = useState(false);
  const n = seats[0]?.n ?? 0;
  const settled = board.event === null && (status === "finished" || actors.includes(0));
  useEffect(() => {
    if (movedAt === null || n === movedAt || !settled) return;
    setMovedAt(null);
    course.moved(view as object, status === "finished");
  }, [movedAt, n, settled]);

  const text = words.value;
  const open = movedAt === null && lesson?.move ? lesson : null;
  const guided: BoardProps = {
    ...board,
    moves: open ? board.moves.filter((move) => isAccepted(open, move, board.view)) : [],
    play(move) {
      if (!open || !isAccepted(open, move, board.view)) return toast(text.notYet);
      setMovedAt(n);
      board.play(move);
    },
  };
  const coach = lesson && (
    <section
      class="coach"
      aria-label={text.coach}
      aria-live="polite"
      data-ready={movedAt === null && settled}
    >
      <p key={index.value}>
        <span class="coach-progress">
          {index.value + 1}/{lessons.length}
        </span>{" "}
        {lesson.text.value}
      </p>
      {!lesson.move && <Button onClick={() => course.next()}>{text.next}</Button>}
    </section>
  );
  return (
    <>
      <GameLayout
        sitting={sitting}
        board={guided}
        status={lesson && !lesson.move ? text.read : undefined}
        banners={coach}
      />
      {lesson?.point && movedAt === null && <Pointer selectors={lesson.point} />}
      {board.outcome && !lesson && !dismissed && (
        <EndingDialog
          client={sitting.client}
          scene={board}
          outcome={board.outcome}
          onClose={() => setDismissed(true)}
        >
          <a class="button primary" href={`/play/${game}`}>
            {text.bots}
          </a>
          <a class="button" href={`/new/${game}`}>
            {text.table}
          </a>
        </EndingDialog>
      )}
    </>
  );
}

function CourseTable({ course, listing, client }: GameProps & { course: Course }): JSX.Element {
  const sitting = useTable(course.connection, () => client).sitting.value;
  const board = sitting?.board.value;
  useTitle(listing.title.value);
  return sitting && board ? (
    <Lessons course={course} sitting={sitting} board={board} />
  ) : (
    <Loading />
  );
}

export function TutorialPage(): JSX.Element {
  return (
    <WithGame>
      {({ listing, client }) => (
        <Deferred load={async () => Course.start(client.game, await client.tutorial(), ownName())}>
          {(course) => <CourseTable course={course} listing={listing} client={client} />}
        </Deferred>
      )}
    </WithGame>
  );
}
