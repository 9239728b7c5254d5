import { count } from "#client/ui/phrasing.ts";

export default {
  options: {
    fixed: "Set both decks now",
    fixedHint: "Otherwise each player picks or builds a deck at the table, in secret.",
    deckOf: (seat: number) => `Deck of player ${seat}`,
    own: "Play with your own cards",
    ownHint:
      "For a private table. A card set is a JSON file: download ours to see how one is written.",
    file: "Card set file",
    example: "Download our set",
    back: "Back to the four clans",
    loaded: (name: string, cards: number) => `Playing with “${name}”, ${count(cards, "card")}.`,
    refused: (problem: string) => `This set was not loaded. ${problem}`,
  },
};
