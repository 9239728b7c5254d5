import type { ComponentChildren, JSX } from "preact";
import { Icon } from "#client/ui/icon.tsx";
import { equal } from "#shared/engine/json.ts";
import type { SpellId } from "#shared/games/spell-master/content/card.ts";
import { SPELLS, spellOf } from "#shared/games/spell-master/content/spells.ts";
import { formulasOf } from "#shared/games/spell-master/formula.ts";
import { askedOf, type Element, type Schooling } from "#shared/games/spell-master/marking.ts";
import type { Given, Written } from "#shared/games/spell-master/shapes.ts";
import { OTHER_DRAWING, OTHER_WORD } from "#shared/games/spell-master/strangers.ts";
import { unpack } from "#shared/games/spell-master/wand/stroke.ts";
import { SpellCard } from "../cards/spell-card.tsx";
import { cross, tick } from "../icons.ts";
import { elements, kinds } from "../narration/names.ts";
import { Figure } from "../wand/figure.tsx";
import { spoken } from "../words/content.ts";
import { deskWords } from "../words/desk.ts";
import "./paper.css";

const words = deskWords.of("paper");

export interface PaperProps {
  given: Given;
  level: Schooling;
  /** Null while it is unmarked. */
  right: readonly Element[] | null;
  /** Makes each line a juror's switch. */
  onToggle?(element: Element): void;
}

/** A formula given just as some language's card prints it is shown as the reader's card does. */
function forReader(formula: string): string {
  const spell = SPELLS.find((each) => formulasOf(each).includes(formula));
  return spell ? spoken(spell.formula) : formula;
}

function answerTo(element: Element, given: Written): ComponentChildren {
  const { formula, kind, definition, stroke } = given;
  switch (element) {
    case "formula":
      return formula === OTHER_WORD ? words.value.unknown : forReader(formula.trim());
    case "kind":
      return kind && kinds.value[kind];
    case "definition":
      return definition && spoken(spellOf(definition).definition);
    case "gesture":
      if (equal(stroke, OTHER_DRAWING)) return words.value.unlike;
      return stroke.length > 0 && <Figure line={unpack(stroke)} moving label={words.value.drawn} />;
  }
}

/** What a candidate gave, line by line, with its ticks and crosses. */
export function MarkedPaper({ given, level, right, onToggle }: PaperProps): JSX.Element {
  const text = words.value;
  return (
    <div class="sm-paper">
      {askedOf(level).map((element) => {
        const isRight = right?.includes(element);
        const unwritten = element === "gesture" ? text.mimed : text.aloud;
        const answer = given === "aloud" ? unwritten : answerTo(element, given) || text.blank;
        const line = (
          <>
            <span class="sm-line-name">{elements.value[element]}</span>
            <span class="sm-line-answer">{answer}</span>
            {right && (
              <Icon
                shape={isRight ? tick : cross}
                class={isRight ? "right" : "wrong"}
                label={isRight ? text.right : text.wrong}
              />
            )}
          </>
        );
        return onToggle ? (
          <button
            key={element}
            type="button"
            class="sm-line"
            aria-pressed={isRight}
            onClick={() => onToggle(element)}
          >
            {line}
          </button>
        ) : (
          <p key={element} class="sm-line">
            {line}
          </p>
        );
      })}
    </div>
  );
}

/** The card beside what was given. */
export function Comparison(props: { spell: SpellId; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="sm-comparison" data-unspoken>
      <SpellCard id={props.spell} />
      {props.children}
    </div>
  );
}
