import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/options.ts";

export default {
  options: {
    fixed: "Fixer les deux decks",
    fixedHint: "Sinon, chacun choisit ou construit son deck à la table, en secret.",
    deckOf: (seat) => fr`Deck du joueur ${seat}`,
    own: "Jouer avec vos propres cartes",
    ownHint:
      "Pour une table privée. Un jeu de cartes est un fichier JSON : téléchargez le nôtre pour voir comment l'écrire.",
    file: "Fichier du jeu de cartes",
    example: "Télécharger notre jeu",
    back: "Revenir aux quatre clans",
    loaded: (name, cards) => fr`Vous jouez avec « ${name} », ${count(cards, "carte")}.`,
    refused: (problem) => fr`Ce jeu n'a pas été chargé. ${problem}`,
  },
} satisfies typeof english;
