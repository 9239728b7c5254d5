import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NEXT_STEP } from "#client/tabletop/gentle.ts";
import { Button } from "#client/ui/button.tsx";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { markOf } from "#shared/games/spell-master/exam.ts";
import { askedOf, type Element } from "#shared/games/spell-master/marking.ts";
import type { Exam } from "#shared/games/spell-master/shapes.ts";
import { moverOf } from "#shared/games/spell-master/turn.ts";
import type { Stroke } from "#shared/games/spell-master/wand/stroke.ts";
import { CardBack, SpellCard } from "../cards/spell-card.tsx";
import { Who } from "../hall/portrait.tsx";
import { bin, book, gavel, wand } from "../icons.ts";
import { amounts, grades, trials } from "../narration/names.ts";
import { LiveInk, useInkSignal } from "../wand/live-ink.tsx";
import { Tracing } from "../wand/tracing.tsx";
import { deskWords } from "../words/desk.ts";
import { AloudOr } from "./aloud.tsx";
import { Desk, MoveButton, offers, type Table } from "./desk.tsx";
import { asGiven } from "./own-paper.ts";
import { Comparison, MarkedPaper } from "./paper.tsx";
import { BLANK_PAPER, type Paper, Quiz } from "./quiz.tsx";
import { WaryButton } from "./wary-button.tsx";

const words = deskWords.of("exam");

interface ExamProps {
  table: Table;
  exam: Exam;
}

/** A second try starts from what was right in the first. */
function keptFrom({ given, right, choices }: Exam): Paper {
  if (!given || given === "aloud") return BLANK_PAPER;
  const place = given.definition ? choices.indexOf(given.definition) : null;
  return {
    formula: right.includes("formula") ? given.formula : "",
    kind: right.includes("kind") ? given.kind : null,
    definition: right.includes("definition") ? place : null,
    stroke: right.includes("gesture") ? given.stroke : [],
  };
}

function Answering({ table, exam }: ExamProps): JSX.Element {
  const { trial, spell, choices, aloud } = exam;
  const [last, setLast] = useState<Stroke>([]);
  const onInk = useInkSignal(table.signal);
  const inSight = moverOf(table.view).level === "preschool" ? spell : null;
  const submit = (paper: Paper): void => {
    if (!table.pending) table.play({ type: "answer", ...paper });
  };
  const trace = (stroke: Stroke): void => submit({ ...BLANK_PAPER, stroke });
  return (
    <AloudOr table={table} allowed={aloud} trial={trial} inSight={inSight}>
      {inSight ? (
        <>
          <Tracing
            spell={spell}
            pointed
            fades={trial === "practical"}
            onInk={onInk}
            onChange={setLast}
            onRight={trace}
          />
          <div class="actions">
            <SpellCard id={spell} small />
            {last.length > 0 && (
              <WaryButton
                id="answer"
                icon={bin}
                stake={{ warning: words.value.forfeit, picture: <SpellCard id={spell} small /> }}
                onClick={() => trace(last)}
              >
                {words.value.giveUp}
              </WaryButton>
            )}
          </div>
        </>
      ) : (
        <Quiz
          trial={trial}
          choices={choices}
          initial={keptFrom(exam)}
          decision={table.decision}
          onInk={onInk}
          onSubmit={submit}
        />
      )}
    </AloudOr>
  );
}

/** The candidate's own paper, without the card, which a second try may yet ask for. */
function Awaiting({ table, exam }: ExamProps): JSX.Element {
  const { level } = moverOf(table.view);
  const { given, right, stage } = exam;
  const { grade, points, validated } = markOf(table.view, exam);
  const text = words.value;
  const standing = text.stands(grades.value[grade], amounts.value.points(points));
  const back = <CardBack tier={spellOf(exam.spell).tier} caption="" />;
  return (
    <>
      {given && (
        <MarkedPaper
          given={asGiven(given)}
          level={level}
          right={stage === "marked" ? right : null}
        />
      )}
      <p>
        <strong>{stage === "marked" ? standing : text.waiting}</strong>{" "}
        {offers(table, "retry") && text[table.view.options.corrected ? "retryWithThree" : "retry"]}{" "}
        {offers(table, "appeal") && text.appeal}
      </p>
      <div class="actions">
        <MoveButton table={table} type="retry" primary next />
        <MoveButton table={table} type="appeal" next />
        <MoveButton
          table={table}
          type="accept"
          stake={!validated && { warning: text.forfeit, picture: back }}
        />
      </div>
    </>
  );
}

function Watching({ table, exam }: ExamProps): JSX.Element {
  const { view } = table;
  const { level } = moverOf(view);
  const [granted, setGranted] = useState<Element[]>([...askedOf(level)]);
  const voting = offers(table, "vote");
  const toggle = (element: Element): void =>
    setGranted(askedOf(level).filter((each) => granted.includes(each) !== (each === element)));
  const marked = exam.stage === "marked" ? exam.right : null;
  return (
    <>
      <Who scene={table} seat={view.turn} />
      <Comparison spell={exam.spell}>
        {exam.given && exam.stage !== "answer" ? (
          <MarkedPaper
            given={exam.given}
            level={level}
            right={voting ? granted : marked}
            onToggle={voting ? toggle : undefined}
          />
        ) : (
          <LiveInk seat={view.turn} fades={exam.trial === "practical"} table={table} />
        )}
      </Comparison>
      <p>{voting ? words.value.fair : words.value.quiet}</p>
      {voting && (
        <div class="actions sm-ballot">
          <Button
            kind="primary"
            icon={gavel}
            {...NEXT_STEP}
            onClick={() => table.play({ type: "vote", right: granted })}
          >
            {words.value.vote}
          </Button>
          <MoveButton table={table} type="abstain" />
        </div>
      )}
    </>
  );
}

export function ExamDesk({ table, exam }: ExamProps): JSX.Element {
  const own = exam.stage === "answer" ? Answering : Awaiting;
  const Part = table.you === table.view.turn ? own : Watching;
  return (
    <Desk title={trials.value[exam.trial]} icon={exam.trial === "theory" ? book : wand}>
      <Part key={`${exam.spell} ${exam.attempt} ${exam.aloud}`} table={table} exam={exam} />
    </Desk>
  );
}
