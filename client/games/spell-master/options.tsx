import type { JSX } from "preact";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Choice, Toggle } from "#client/ui/fields.tsx";
import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";

export const presets = translated(
  {
    standard: {
      label: "Standard",
      hint: "Save up years and race to the medals. With house rules.",
    },
    gentle: {
      label: "Gentle",
      hint: "For small children: no duel, no clock and no medal. With house rules.",
    },
    printed: { label: "As printed", hint: "The rulebook, with no house rule." },
  },
  {
    standard: {
      label: "Standard",
      hint: "Économisez vos années et courez aux médailles. Avec des règles maison.",
    },
    gentle: {
      label: "Tout doux",
      hint: "Pour les petits : ni duel, ni chrono, ni médaille. Avec des règles maison.",
    },
    printed: { label: "Règle imprimée", hint: "Le livret, sans règle maison." },
  },
);

const words = translated(
  {
    examiner: "Examiner",
    automatic: {
      label: "Automatic",
      hint: "Type and trace your answers: they are marked at once.",
    },
    jury: {
      label: "Jury",
      hint: "For one room or a video call: speak and mime, and the other players vote.",
    },
    honours: {
      label: "Honours (house rule)",
      hint: `Under a medal, an exam may cost ${HONOURS_FEE} more years and earn more points.`,
    },
    finishRound: {
      label: "Finish the round (house rule)",
      hint: "After someone’s sixth spell, everyone still gets as many turns.",
    },
    truce: { label: "No duels (house rule)", hint: "Players share a square in peace." },
    corrected: {
      label: "Strict marking",
      hint: "Only an answer that passes wins a duel. An adult’s second try needs three elements.",
    },
  },
  {
    examiner: "Examinateur",
    automatic: { label: "Automatique", hint: "On écrit et on trace : la note tombe aussitôt." },
    jury: {
      label: "Jury",
      hint: "Dans la même pièce ou en visio : on parle, on mime, et les autres joueurs votent.",
    },
    honours: {
      label: "Mentions (règle maison)",
      hint: fr`Sous une médaille, une épreuve peut coûter ${HONOURS_FEE} années de plus et rapporter davantage.`,
    },
    finishRound: {
      label: "Finir le tour (règle maison)",
      hint: "Après le sixième sort d'un joueur, chacun aura joué autant de fois.",
    },
    truce: { label: "Sans duel (règle maison)", hint: "On partage une case en paix." },
    corrected: {
      label: "Notation stricte",
      hint: "Seule une réponse suffisante gagne un duel. Le second essai d'un majeur demande trois éléments.",
    },
  },
);

export function Options({ options, onChange }: OptionsProps<SpellMaster>): JSX.Element {
  const text = words.value;
  return (
    <>
      <Choice
        label={text.examiner}
        value={options.examiner}
        choices={(["automatic", "jury"] as const).map((value) => ({ value, ...text[value] }))}
        onChange={(examiner) => onChange({ ...options, examiner })}
      />
      {(["honours", "finishRound", "truce", "corrected"] as const).map((name) => (
        <Toggle
          key={name}
          {...text[name]}
          value={options[name]}
          onChange={(value) => onChange({ ...options, [name]: value })}
        />
      ))}
    </>
  );
}
