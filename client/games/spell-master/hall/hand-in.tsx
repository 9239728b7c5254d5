import type { JSX } from "preact";
import { Button } from "#client/ui/button.tsx";
import type { SpellId } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { HONOURS_FEE, medalOn } from "#shared/games/spell-master/honours.ts";
import { trialOn } from "#shared/games/spell-master/paths.ts";
import { examRound, obstacle } from "#shared/games/spell-master/rounds.ts";
import type { Wizard } from "#shared/games/spell-master/shapes.ts";
import { placeOf } from "#shared/games/spell-master/turn.ts";
import { Years } from "../cards/spell-card.tsx";
import type { Table } from "../desk/desk.tsx";
import { book, wand } from "../icons.ts";
import { hallWords } from "../words/hall.ts";
import { statusWords } from "../words/status.ts";
import { MedalIcon } from "./medal.tsx";

const refusals = statusWords.of("refusals");

const words = hallWords.of("handIn");

interface HandInProps {
  table: Table;
  wizard: Wizard;
  spell: SpellId;
}

/** Under an enlarged card: its exam, plain or for honours, or why it cannot be sat. */
export function HandIn({ table, wizard, spell }: HandInProps): JSX.Element {
  const { view, moves, play } = table;
  const text = words.value;
  const offered = moves.filter((move) => move.type === "handIn" && move.spell === spell);
  const honours = offered.find((move) => "honours" in move);
  const medal = offered.length > 0 ? medalOn(view, placeOf(wizard)) : 0;
  const { years } = spellOf(spell);
  const adult = wizard.level === "adult";
  const fault = obstacle(wizard, spell, examRound(wizard, view.round)) ?? "no_exam_here";
  const walking = view.phase.type === "walk" && moves.length > 0;
  const whyNot = offered.length === 0 && (walking ? refusals.value[fault] : text.notNow);
  const lacking = years + HONOURS_FEE - wizard.years;
  return (
    <>
      <Button
        kind={honours ? "plain" : "primary"}
        class="sm-sit"
        icon={trialOn(placeOf(wizard)) === "practical" ? wand : book}
        whyNot={whyNot}
        onClick={() => play({ type: "handIn", spell })}
      >
        {adult ? text.handIn : text.sit} {honours && <Years years={years} />}
      </Button>
      {honours && (
        <Button kind="primary" class="sm-for-honours" onClick={() => play(honours)}>
          <MedalIcon points={medal} /> {text.honours} <Years years={years + HONOURS_FEE} />
        </Button>
      )}
      <p class="hint">
        {honours && text.stake(medal, wizard.years)}
        {medal > 0 && lacking > 0 && text.short(lacking)} {whyNot || (adult && text.later)}
      </p>
    </>
  );
}
