import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { at } from "#shared/engine/list.ts";
import { CONTROLS } from "./icons.ts";
import { boardWords } from "./words/board.ts";
import "./chooser.css";

const words = boardWords.of("chooser");

/** One part of a move, asked by laying its answers on the table. */
export interface Question<Move> {
  title: string;
  /** Shown under the title. */
  note?: ComponentChildren;
  /** Moves with the same answer share one piece. */
  answer(move: Move): unknown;
  piece(move: Move, onPress: () => void): ComponentChildren;
}

interface ClothProps {
  title: string;
  /** It holds more than a phone can show, and scrolls. */
  long?: boolean;
  children: ComponentChildren;
}

const MOST_IN_SIGHT = 8;

/** A cloth laid over the map. It covers the nearest positioned box. */
export function Cloth({ title, long, children }: ClothProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="hw-cloth" aria-label={title} tabIndex={0} data-roams={long || undefined}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface ChooserProps<Move> {
  moves: readonly Move[];
  questions: readonly Question<Move>[];
  play(move: Move): void;
  /** Without it, a move must be chosen. */
  onCancel?(): void;
}

/** Narrows moves down to one. After the first question, one with a single answer is not asked. */
export function Chooser<Move>({
  moves,
  questions,
  play,
  onCancel,
}: ChooserProps<Move>): JSX.Element {
  const [narrowed, narrow] = useState<readonly Move[] | null>(null);
  const left = narrowed ?? moves;
  const question =
    questions.find(({ answer }) => new Set(left.map(answer)).size > 1) ?? at(questions, 0);
  const answer = (move: Move): void => {
    const agreeing = left.filter((other) => question.answer(other) === question.answer(move));
    narrow(agreeing.length > 1 ? agreeing : null);
    if (agreeing.length === 1) play(move);
  };
  const pieces = new Map(left.map((move) => [question.answer(move), move]));
  const back = narrowed ? () => narrow(null) : onCancel;
  return (
    <Cloth title={question.title} long={pieces.size > MOST_IN_SIGHT}>
      {question.note}
      <div class="hw-spread" data-first>
        {[...pieces.values()].map((move) => question.piece(move, () => answer(move)))}
      </div>
      {back && (
        <Button class="do-back" icon={CONTROLS.back} onClick={back}>
          {words.value.back}
        </Button>
      )}
    </Cloth>
  );
}
