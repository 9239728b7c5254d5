import { count } from "#client/ui/phrasing.ts";
import type { Flaw } from "#shared/games/harmone/card-set.ts";
import { FLAWS } from "#shared/games/harmone/card-set.ts";
import { MOST_KIB } from "../../sets/file.ts";

const flaw: Record<Flaw["rule"], (detail: string) => string> = FLAWS;

export default {
  filters: {
    clan: "Clan",
    kind: "Kind",
    cost: "Cost",
    search: "Name or text",
    more: "More filters",
    all: "All",
    kinds: {
      all: "All",
      fighter: "Fighters",
      multicolour: "Multicolour",
      strategy: "Strategies",
      reaction: "Reactions",
    },
    none: "No card matches these filters.",
  },

  decks: {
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

  file: {
    unreadable: "This file could not be opened.",
    empty: "This file is empty.",
    tooLarge: `A card set may not be over ${MOST_KIB} KiB.`,
    twice: (line: number, key: string) => `Line ${line}: "${key}" is written twice in one place`,
    reserved: (line: number, key: string) => `Line ${line}: "${key}" is reserved; pick another id`,
  },

  flaw,

  problems: {
    id: "An id is 1 to 40 small letters, digits or dashes, letter first",
    colour: "A colour is written #rrggbb",
    wording: `Expected a text, or {"en": …, "fr": …}`,
  },
};
