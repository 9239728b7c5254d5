import { fr } from "#client/ui/typography.ts";
import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";
import type english from "../en/options.ts";

export default {
  presets: {
    standard: {
      label: "Standard",
      hint: "Économisez vos années et courez aux médailles. Avec des règles maison.",
    },
    gentle: {
      label: "Pour les petits",
      hint: "Pour les petits : ni duel, ni chrono, ni médaille. Avec des règles maison.",
    },
    printed: { label: "Règle imprimée", hint: "Le livret, sans règle maison." },
  },

  options: {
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
} satisfies typeof english;
