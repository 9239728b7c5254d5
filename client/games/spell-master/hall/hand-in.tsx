import type { JSX } from "preact";
import { Button } from "#client/ui/button.tsx";
import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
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
import { amounts } from "../narration/names.ts";
import { refusals } from "../narration/refusals.ts";
import { MedalIcon } from "./medal.tsx";

const words = translated(
  {
    sit: "Sit the exam",
    handIn: "Hand it in",
    honours: "For honours",
    stake: (points: number, years: number) =>
      `Honours add ${amounts.en.points(points)} if you pass. You have ${amounts.en.years(years)}.`,
    short: (years: number) => `You are ${amounts.en.years(years)} short of honours.`,
    later: "The card leaves your screen now. Its exam opens your next turn.",
    notNow: "Wait for your turn.",
  },
  {
    sit: "Passer l'épreuve",
    handIn: "Rendre la carte",
    honours: "Viser la mention",
    stake: (points, years) =>
      fr`La mention ajoute ${amounts.fr.points(points)} si vous réussissez. Vous avez ${amounts.fr.years(years)}.`,
    short: (years) => fr`Il vous manque ${amounts.fr.years(years)} pour la mention.`,
    later: "La carte quitte votre écran. Son épreuve ouvrira votre prochain tour.",
    notNow: "Attendez votre tour.",
  },
);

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
