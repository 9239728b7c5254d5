import { translated } from "#client/ui/language.ts";
import { count, listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type { Catalogue } from "#shared/games/harmone/catalogue.ts";
import { DECK_SIZE, type DeckFault } from "#shared/games/harmone/decks.ts";
import { nameOf } from "./names.ts";

export const deckWords = translated(
  {
    title: "Harmone decks",
    builder: "Deck builder",
    intro:
      "Start from an empty deck or a starter. Your decks stay in this browser, and are offered at every table.",
    build: "Build a deck",
    edit: "See and edit",
    play: "Play this deck",
    done: "Done",
    starter: "Starter deck",
    yours: "Your deck",
    unfinished: "Unfinished",
    unnamed: "My deck",
    name: "Deck name",
    mixed: (clans: string) => `An alliance of ${clans}, with Multicolour fighters only.`,
    legal: "This deck is ready to play.",
    onlyMine: "Show only the cards in this deck",
    curve: "Cost curve",
    bar: (cost: number, cards: number) => `Cost ${cost}: ${count(cards, "card")}`,
    split: (fighters: number, strategies: number) =>
      `${count(fighters, "fighter")}, ${count(strategies, "strategy", "strategies")}`,
    share: "Share or import",
    link: "Link to this deck",
    list: "The deck as a list: copy it, or paste another",
    read: "Use this list",
    unread: (lines: string) =>
      `Nothing was changed. These lines name no card, could name several, or go past 60 cards: ${lines}`,
    noCards: "Nothing was changed: this list names no card.",
    remove: "Delete",
    removeSure: "Delete for good",
    tooLong: "Take some cards out first.",
    howTo: "Tap a card to add it or take it out.",
    saved: "Changes are saved in this browser.",
    blocked: "This browser will not save decks: keep this one as a link or a list.",
    dropUnknown: "Take them out",
    faults: {
      few: (missing: number) => `A deck has exactly 30 cards: add ${missing}.`,
      many: (extra: number) => `A deck has exactly 30 cards: take out ${extra}.`,
      duplicate: (cards: string) => `No duplicates: ${cards}.`,
      monocolour: (cards: string) => `Monocolour fighters need a deck of one clan: ${cards}.`,
      unknown_card: (cards: string) => `Not in this card set: ${cards}.`,
    },
    more: (others: number) => `${others} more`,
  },
  {
    title: "Decks d'Harmone",
    builder: "Atelier de decks",
    intro:
      "Partez d'un deck vide ou d'un deck de départ. Vos decks restent dans ce navigateur et vous sont proposés à chaque table.",
    build: "Créer un deck",
    edit: "Voir et modifier",
    play: "Jouer ce deck",
    done: "Terminé",
    starter: "Deck de départ",
    yours: "Votre deck",
    unfinished: "Inachevé",
    unnamed: "Mon deck",
    name: "Nom du deck",
    mixed: (clans) => fr`Une alliance entre ${clans}, aux combattants tous Multicolores.`,
    legal: "Ce deck est prêt à jouer.",
    onlyMine: "Ne montrer que les cartes de ce deck",
    curve: "Courbe des coûts",
    bar: (cost, cards) => fr`Coût ${cost} : ${count(cards, "carte")}`,
    split: (fighters, strategies) =>
      fr`${count(fighters, "combattant")}, ${count(strategies, "stratégie")}`,
    share: "Partager ou importer",
    link: "Lien vers ce deck",
    list: "Le deck en liste : copiez-la, ou collez-en une autre",
    read: "Utiliser cette liste",
    unread: (lines) =>
      fr`Rien n'a changé. Ces lignes ne nomment aucune carte, en désignent plusieurs ou dépassent 60 cartes : ${lines}`,
    noCards: "Rien n'a changé : cette liste ne nomme aucune carte.",
    remove: "Supprimer",
    removeSure: "Supprimer pour de bon",
    tooLong: "Retirez d'abord des cartes.",
    howTo: "Touchez une carte pour l'ajouter ou la retirer.",
    saved: "Les changements sont enregistrés dans ce navigateur.",
    blocked: "Ce navigateur n'enregistre pas les decks : gardez celui-ci en lien ou en liste.",
    dropUnknown: "Les retirer",
    faults: {
      few: (missing) => fr`Un deck compte exactement 30 cartes : ajoutez-en ${missing}.`,
      many: (extra) => fr`Un deck compte exactement 30 cartes : retirez-en ${extra}.`,
      duplicate: (cards) => fr`Pas de doublon : ${cards}.`,
      monocolour: (cards) =>
        fr`Les combattants Monocolores exigent un deck d'un seul clan : ${cards}.`,
      unknown_card: (cards) => fr`Hors de ce jeu de cartes : ${cards}.`,
    },
    more: (others) => count(others, "autre"),
  },
);

const NAMED_CULPRITS = 3;

export function faultText(catalogue: Catalogue, { rule, cards }: DeckFault, size: number): string {
  const { faults, more } = deckWords.value;
  if (rule === "deck_size") {
    return size < DECK_SIZE ? faults.few(DECK_SIZE - size) : faults.many(size - DECK_SIZE);
  }
  const names = cards.slice(0, NAMED_CULPRITS).map((id) => nameOf(catalogue, id));
  if (cards.length > NAMED_CULPRITS) names.push(more(cards.length - NAMED_CULPRITS));
  return faults[rule](listOf(names));
}
