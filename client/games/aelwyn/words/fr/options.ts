import { fr } from "#client/ui/typography.ts";
import type english from "../en/options.ts";

export default {
  presets: {
    standard: {
      label: "Standard",
      hint: "Une course avant que la tour ne se fissure, le plus souvent avec un traître. Deux règles maison.",
    },
    gentle: {
      label: "Pour les petits",
      hint: "Pour les petits : une partie courte, dans une tour qui tient bon, et sans traître.",
    },
    heroic: {
      label: "Héroïque",
      hint: "La partie standard sur un plateau plus rude, face à de plus grandes vagues. La victoire est rare.",
    },
    printed: {
      label: "Règle d'origine",
      hint: "Aucune règle maison. La partie est vite gagnée, et le traître est rare.",
    },
  },

  option: {
    level: "Niveau",
    printed: "La vague de la règle d'origine, sur le plateau entier.",
    house: (wave, cost) =>
      fr`Règles maison : un plateau plus rude, ${wave} esprits de plus par vague, et ${cost} points par coffre.`,
    heroes: "Héros",
    all: "Tous les six",
    allHint: "Les six héros sont répartis entre les joueurs.",
    one: "Un chacun",
    oneHint: "Le premier joueur décide pour les héros absents. Très difficile en petite équipe.",
    siege: "Le siège (règle maison)",
    siegeHint: (cost) =>
      `Les dégâts fissurent aussi la tour et font tomber des piliers blancs. Un coffre coûte ${cost} points.`,
    traitor: "Traître",
    treachery: { never: "Jamais", rare: "Rare", likely: "Probable" },
    treacheryHint: {
      never: "Règle maison : la Possession ne prend personne.",
      rare: "Comme dans la règle d'origine : seulement si la Possession est réveillée, et 1 plaque sur 12 est bleue.",
      likely: "Règle maison : le tour 2 s'ouvre sous la Possession, et 1 plaque sur 10 est bleue.",
    },
    corrected: "Au plus près de la règle",
    correctedHint:
      "Chacun peut se reposer, l'Archer peut garder son tir plusieurs tours, il y a plusieurs coffres, et seul le Soigneur réanime ou désenvoûte.",
  },
} satisfies typeof english;
