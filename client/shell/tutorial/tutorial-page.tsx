import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { writeStored } from "#client/net/storage.ts";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { ownName } from "#client/tabletop/names.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { useTable } from "#client/tabletop/use-table.ts";
import { withWords } from "#client/ui/area.ts";
import { Button } from "#client/ui/button.tsx";
import { Deferred } from "#client/ui/deferred.tsx";
import { Loading } from "#client/ui/notices.tsx";
import { useTitle } from "#client/ui/page.tsx";
import { ReadAloud } from "#client/ui/read-aloud.tsx";
import { useSpoken } from "#client/ui/speech.ts";
import { toast } from "#client/ui/toast.tsx";
import onwards from "~icons/game-icons/play-button";
import { EndingDialog } from "../ending/ending.tsx";
import { GameLayout } from "../frame/game-layout.tsx";
import { Pointer } from "../frame/pointer.tsx";
import { type GameProps, WithGame } from "../pages/with-game.tsx";
import { frameWords } from "../words/frame.ts";
import { Course } from "./course.ts";
import { isAccepted } from "./script.ts";
import "./tutorial.css";

const words = frameWords.of("tutorialPage");

interface LessonsProps {
  course: Course;
  model: TableModel;
  board: BoardProps;
}

function Lessons({ course, model, board }: LessonsProps): JSX.Element {
  const { lesson, lessons, index } = course;
  const { game, status, seats, actors, view } = model.snapshot.value;
  /** The learner's `n` when they made the lesson's move, until the table comes back to them. */
  const [movedAt, setMovedAt] = useState<number | null>(null);
  const [dismissed, setDismissed] = useState(false);
  const n = seats[0]?.n ?? 0;
  const still = board.event === null || model.playback.held.value;
  const settled = still && (status === "finished" || actors.includes(0));
  useEffect(() => {
    if (movedAt === null || n === movedAt || !settled) return;
    setMovedAt(null);
    course.moved(view as object, status === "finished");
  }, [movedAt, n, settled]);
  useEffect(() => {
    if (!lesson) writeStored(`learnt.${game}`, true);
  }, [lesson]);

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
  useSpoken("lesson", lesson && movedAt === null ? lesson.text.value : null);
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
        {lesson.whisper && ` ${lesson.whisper.value}`}
      </p>
      {!lesson.move && (
        <Button icon={onwards} onClick={() => course.next()}>
          {text.next}
        </Button>
      )}
    </section>
  );
  return (
    <>
      <GameLayout
        model={model}
        board={guided}
        status={lesson && !lesson.move ? text.read : undefined}
        banners={coach}
        tools={<ReadAloud bare />}
      />
      {lesson?.point && movedAt === null && <Pointer selectors={lesson.point} />}
      {board.outcome && !lesson && !dismissed && (
        <EndingDialog
          model={model}
          scene={board}
          outcome={board.outcome}
          onClose={() => setDismissed(true)}
          next={
            <>
              <a class="button primary" href={`/play/${game}`}>
                {text.bots}
              </a>
              <a class="button" href={`/new/${game}`}>
                {text.table}
              </a>
            </>
          }
        />
      )}
    </>
  );
}

function CourseTable({ course, listing, client }: GameProps & { course: Course }): JSX.Element {
  const model = useTable(course.connection, () => client).model.value;
  const board = model?.board.value;
  useTitle(listing.title.value);
  return model && board ? <Lessons course={course} model={model} board={board} /> : <Loading />;
}

export function TutorialPage(): JSX.Element {
  return (
    <WithGame>
      {({ listing, client }) => (
        <Deferred
          load={async () =>
            Course.start(client.game, await withWords(client.tutorial()), ownName())
          }
        >
          {(course) => <CourseTable course={course} listing={listing} client={client} />}
        </Deferred>
      )}
    </WithGame>
  );
}
