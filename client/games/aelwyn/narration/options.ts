import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { LEVELS } from "#shared/games/aelwyn/content/levels.ts";
import { chestCost } from "#shared/games/aelwyn/level.ts";
import type { Options } from "#shared/games/aelwyn/options.ts";

export const presets = translated(
  {
    standard: {
      label: "Standard",
      hint: "A race before the tower cracks, most often with a traitor among you. Two house rules.",
    },
    gentle: {
      label: "Gentle",
      hint: "For small children: a short game, in a tower that holds, and nobody turns traitor.",
    },
    heroic: {
      label: "Heroic",
      hint: "The standard game on a harsher board, against bigger waves. Expect to lose.",
    },
    printed: {
      label: "Rulebook",
      hint: "No house rule. It is quickly won, and a traitor is rare.",
    },
  },
  {
    standard: {
      label: "Standard",
      hint: "Une course avant que la tour ne se fissure, le plus souvent avec un traître. Deux règles maison.",
    },
    gentle: {
      label: "Tranquille",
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
);

export const optionWords = translated(
  {
    level: "Level",
    printed: "The rulebook's own wave, on the whole board.",
    house: (wave: number, cost: number) =>
      `House rules: a harsher board, ${wave} more spirits in each wave, and ${cost} points a chest.`,
    heroes: "Heroes",
    all: "All six",
    allHint: "The six heroes are shared among the players.",
    one: "One each",
    oneHint: "The first player makes an absent hero's choices. Very hard with a small party.",
    siege: "The siege (house rule)",
    siegeHint: (cost: number) =>
      `Damage also cracks the tower and brings white pillars down. A chest costs ${cost} points.`,
    traitor: "Traitor",
    treachery: { never: "Never", rare: "Rare", likely: "Likely" },
    treacheryHint: {
      never: "House rule: Possession takes nobody.",
      rare: "As in the rulebook: only when Possession is woken, and 1 plaque in 12 is blue.",
      likely: "House rule: round 2 opens under Possession, and 1 plaque in 10 is blue.",
    },
    corrected: "Closest to the rulebook",
    correctedHint:
      "Anyone may rest, the Archer may go on holding, there are several chests, and only the Healer revives or cures.",
  },
  {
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
);

export function describeLevel(options: Options): string {
  const { printed, house } = optionWords.value;
  if (options.level === "printed") return printed;
  return house(LEVELS[options.level].reinforcements, chestCost({ options }));
}
