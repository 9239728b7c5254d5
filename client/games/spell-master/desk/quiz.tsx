import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as v from "valibot";
import { useKeptDraft } from "#client/tabletop/draft.ts";
import { Pips } from "#client/tabletop/figures.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { at } from "#shared/engine/list.ts";
import { KINDS, type SpellId } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import type { Element } from "#shared/games/spell-master/marking.ts";
import {
  LONGEST_FORMULA,
  NO_WORDS,
  paper as paperSchema,
  type Words,
} from "#shared/games/spell-master/move.ts";
import type { Report } from "#shared/games/spell-master/shapes.ts";
import type { Stroke } from "#shared/games/spell-master/wand/stroke.ts";
import quill from "~icons/game-icons/feather";
import { book, onward as forward, KIND_ICONS, star, tick, wand } from "../icons.ts";
import { elements, kinds } from "../narration/names.ts";
import { Pad, type PadProps } from "../wand/pad.tsx";
import { spoken } from "../words/content.ts";
import { deskWords } from "../words/desk.ts";
import { WaryButton } from "./wary-button.tsx";
import "./quiz.css";

/** `spell` is the formula and the gesture together. */
type Question = Element | "spell";

const SIGNS: Record<Question, string> = {
  formula: quill,
  kind: star,
  definition: book,
  gesture: wand,
  spell: wand,
};

const QUESTIONS: Record<Report["trial"], Question[]> = {
  theory: ["formula", "kind", "definition", "gesture"],
  practical: ["kind", "definition", "spell"],
  duel: ["kind", "definition", "formula"],
};

const words = deskWords.of("quiz");

export type Paper = Words & { stroke: Stroke };

export const BLANK_PAPER: Paper = { ...NO_WORDS, stroke: [] };

const draftSchema = v.object({ paper: paperSchema, place: v.number() });

function isAnswered(question: Question, { formula, kind, definition, stroke }: Paper): boolean {
  const given = {
    formula: formula.trim() !== "",
    kind: kind !== null,
    definition: definition !== null,
    gesture: stroke.length > 0,
  };
  return question === "spell" ? given.formula && given.gesture : given[question];
}

interface QuizProps {
  trial: Report["trial"];
  choices: readonly SpellId[];
  initial?: Paper;
  /** At a table, the paper outlasts a reload for as long as this stays the same. */
  decision?: number;
  onInk?: PadProps["onInk"];
  onSubmit(paper: Paper): void;
}

/** The questions on a card, one at a time. It is never told which card. */
export function Quiz(props: QuizProps): JSX.Element {
  const { trial, choices, initial, decision = 0, onInk, onSubmit } = props;
  const blank = { paper: initial ?? BLANK_PAPER, place: 0 };
  const [{ paper, place }, keep] = useKeptDraft("paper", draftSchema, blank, decision);
  const sheet = useRef<HTMLFieldSetElement>(null);
  const questions = QUESTIONS[trial];
  const question = at(questions, place);
  const isLast = place === questions.length - 1;
  const unfinished = questions.some((each) => !isAnswered(each, paper));
  const text = words.value;

  useLayoutEffect(() => {
    const first = sheet.current?.querySelector<HTMLElement>("input, .sm-pad") ?? sheet.current;
    first?.focus({ preventScroll: true });
  }, [place]);

  const write = (change: Partial<Paper>, next = place): void =>
    keep({ paper: { ...paper, ...change }, place: next });
  const setPlace = (next: number): void => write({}, next);
  const onward = (): void => (isLast ? onSubmit(paper) : setPlace(place + 1));
  const option = (
    label: ComponentChildren,
    chosen: boolean,
    change: Partial<Paper>,
  ): JSX.Element => (
    <button
      type="button"
      class="sm-option"
      aria-pressed={chosen}
      onClick={() => write(change, place + 1)}
    >
      {label}
    </button>
  );
  const enter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (question === "spell") sheet.current?.querySelector<HTMLElement>(".sm-pad")?.focus();
    else onward();
  };

  return (
    <div class="sm-quiz">
      <div class="sm-scroll">
        <div class="sm-tabs">
          {questions.map((each, index) => (
            <button
              key={each}
              type="button"
              aria-current={index === place ? "step" : undefined}
              onClick={() => setPlace(index)}
            >
              <Icon shape={isAnswered(each, paper) ? tick : SIGNS[each]} />
              {each === "spell" ? text.spell : elements.value[each]}
            </button>
          ))}
        </div>
        <fieldset key={question} ref={sheet} class={`sm-question ${question}`} tabIndex={-1}>
          <legend>{text.ask[question]}</legend>
          {(question === "formula" || question === "spell") && (
            <input
              type="text"
              class="sm-quill"
              aria-label={elements.value.formula}
              placeholder={`${elements.value.formula}…`}
              value={paper.formula}
              maxLength={LONGEST_FORMULA}
              enterkeyhint="next"
              autocomplete="off"
              autocorrect="off"
              spellcheck={false}
              onInput={(event) => write({ formula: event.currentTarget.value })}
              onKeyDown={enter}
            />
          )}
          {question === "kind" &&
            KINDS.map((kind) =>
              option(
                [<Icon key={kind} shape={KIND_ICONS[kind]} />, kinds.value[kind]],
                paper.kind === kind,
                { kind },
              ),
            )}
          {question === "definition" &&
            choices.map((id, definition) =>
              option(
                [<Pips key="pips" value={definition + 1} />, spoken(spellOf(id).definition)],
                paper.definition === definition,
                {
                  definition,
                },
              ),
            )}
          {(question === "gesture" || question === "spell") && (
            <Pad
              fades={question === "spell"}
              initial={paper.stroke}
              caption={paper.stroke.length > 0 ? text.drawn : text.blank}
              onInk={onInk}
              onChange={(stroke) => write({ stroke })}
            />
          )}
        </fieldset>
      </div>
      <div class="actions">
        <WaryButton
          id="answer"
          kind={isLast ? "primary" : "plain"}
          icon={isLast ? wand : forward}
          stake={
            isLast && unfinished && { warning: text.unfinished, picture: <Icon shape={quill} /> }
          }
          onClick={onward}
        >
          {isLast ? text.finish[trial] : text[isAnswered(question, paper) ? "next" : "pass"]}
        </WaryButton>
      </div>
    </div>
  );
}
