import { fr } from "#client/ui/typography.ts";
import { HEAD_START } from "#shared/games/hogwarts/voldemort/content/limits.ts";
import type english from "../en/options.ts";

export default {
  presets: {
    standard: {
      label: "Standard",
      hint: "Trois héros contre les Ténèbres, à deux comme à quatre.",
    },
    "one-hero": {
      label: "Un héros chacun",
      hint: "Un seul pion à mener. Une petite équipe part avec de l'avance.",
    },
    printed: {
      label: "Règle d'origine",
      hint: "Le livret, sans règle maison. Rude à moins de trois héros.",
    },
  },

  fields: {
    corrected: {
      label: "Au plus près du livret",
      hint: "Une carte de défense peut répondre à une attaque. On joue les dés ou une carte. Le départ n'est pas un refuge. Le crochet et l'épée peuvent être au loin.",
    },
    allHeroes: {
      label: "Toujours trois héros (règle maison)",
      hint: "À moins de quatre, qui joue Harry joue aussi les héros que personne n'a choisis.",
    },
    headStart: {
      label: "Longueur d'avance (règle maison)",
      hint: fr`Par héros absent, ${HEAD_START.horcruxes} Horcruxes sont déjà détruits et les autres ont ${HEAD_START.life} PV de plus.`,
    },
    countdowns: {
      label: "Comptes à rebours (règle maison)",
      hint: "Ni le retour ni la rencontre finale ne peuvent être repoussés sans fin.",
    },
  },
} satisfies typeof english;
