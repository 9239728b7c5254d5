import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { playSound } from "#client/ui/sound.ts";
import { seeded } from "#shared/engine/chance.ts";
import type { SpellId } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { examine, offerDefinitions, written } from "#shared/games/spell-master/examiner.ts";
import { askedOf, type Schooling } from "#shared/games/spell-master/marking.ts";
import type { Written } from "#shared/games/spell-master/shapes.ts";
import { Study } from "../cards/study.tsx";
import { Comparison, MarkedPaper } from "../desk/paper.tsx";
import { BLANK_PAPER, type Paper, Quiz } from "../desk/quiz.tsx";
import { Seal } from "../desk/seal.tsx";
import { tick } from "../icons.ts";
import { Pad } from "../wand/pad.tsx";
import { tracingWords } from "../wand/tracing.tsx";
import { revisionWords } from "../words/revision.ts";

const words = revisionWords.of("exercise");

interface ExerciseProps {
  spell: SpellId;
  level: Schooling;
  onMarked(right: boolean): void;
  onNext(): void;
}

/** One card: study it, answer on it, then see it beside the answer. */
export function Exercise({ spell, level, onMarked, onNext }: ExerciseProps): JSX.Element {
  const [studied, setStudied] = useState(false);
  const [given, setGiven] = useState<Written | null>(null);
  const choices = useMemo(() => offerDefinitions(spell, level, seeded(Math.random())), []);
  const text = words.value;
  const isPerfect = (answer: Written): boolean =>
    examine(answer, spell, level).length === askedOf(level).length;
  const submit = (paper: Paper): void => {
    const answer = written(paper, choices, paper.stroke);
    setGiven(answer);
    playSound(isPerfect(answer) ? "good" : "bad");
    onMarked(isPerfect(answer));
  };

  if (given) {
    return (
      <>
        <div role="status">
          <Seal passed={isPerfect(given)}>{isPerfect(given) ? text.right : text.missed}</Seal>
        </div>
        <Comparison spell={spell}>
          <MarkedPaper given={given} level={level} right={examine(given, spell, level)} />
        </Comparison>
        <Button kind="primary" icon={tick} onClick={onNext}>
          {text.next}
        </Button>
      </>
    );
  }
  if (level === "preschool") {
    return (
      <Pad
        guide={spellOf(spell).gesture}
        caption={tracingWords.value.follow}
        onCast={(stroke) => submit({ ...BLANK_PAPER, stroke })}
      />
    );
  }
  if (studied) return <Quiz trial="theory" choices={choices} onSubmit={submit} />;
  return (
    <Study spell={spell}>
      <Button kind="primary" icon={tick} onClick={() => setStudied(true)}>
        {text.known}
      </Button>
    </Study>
  );
}
