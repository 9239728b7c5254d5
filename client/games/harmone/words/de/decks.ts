import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import { DECK_SIZE } from "#shared/games/harmone/decks.ts";
import { MOST_KIB } from "../../sets/file.ts";
import type english from "../en/decks.ts";

export default {
  filters: {
    clan: "Clan",
    kind: "Art",
    cost: "Kosten",
    search: "Name oder Text",
    more: "Mehr Filter",
    all: "Alle",
    kinds: {
      all: "Alle",
      fighter: "Kämpfer",
      multicolour: "Mehrfarbig",
      strategy: "Strategien",
      reaction: "Reaktionen",
    },
    none: "Keine Karte passt zu diesen Filtern.",
  },
  decks: {
    title: "Harmone-Decks",
    builder: "Deckbau",
    intro:
      "Beginne mit einem leeren Deck oder einem Startdeck. Deine Decks bleiben in diesem Browser und stehen an jedem Tisch bereit.",
    build: "Deck bauen",
    edit: "Ansehen und ändern",
    play: "Dieses Deck spielen",
    done: "Fertig",
    starter: "Startdeck",
    yours: "Dein Deck",
    unfinished: "Unfertig",
    unnamed: "Mein Deck",
    name: "Name des Decks",
    mixed: (clans) => `Ein Bündnis aus ${clans}, nur mit mehrfarbigen Kämpfern.`,
    legal: "Dieses Deck ist spielbereit.",
    onlyMine: "Nur Karten dieses Decks zeigen",
    curve: "Kostenkurve",
    bar: (cost, cards) => `Kosten ${cost}: ${count(cards, "Karte", "Karten")}`,
    split: (fighters, strategies) =>
      `${count(fighters, "Kämpfer", "Kämpfer")}, ${count(strategies, "Strategie", "Strategien")}`,
    share: "Teilen oder einlesen",
    link: "Link zu diesem Deck",
    list: "Das Deck als Liste: Kopiere sie oder füge eine andere ein",
    read: "Diese Liste nehmen",
    unread: (lines) =>
      `Nichts wurde geändert. Diese Zeilen nennen keine Karte, passen auf mehrere oder gehen über 60 Karten hinaus: ${lines}`,
    noCards: "Nichts wurde geändert: Diese Liste nennt keine Karte.",
    remove: "Löschen",
    removeSure: "Endgültig löschen",
    tooLong: "Nimm zuerst ein paar Karten heraus.",
    howTo: "Tippe auf eine Karte: rein ins Deck oder raus.",
    saved: "Änderungen werden in diesem Browser gespeichert.",
    blocked: "Dieser Browser speichert keine Decks: Heb dieses als Link oder Liste auf.",
    dropUnknown: "Herausnehmen",
    faults: {
      few: (missing) => `Ein Deck hat genau 30 Karten: Nimm ${missing} dazu.`,
      many: (extra) => `Ein Deck hat genau 30 Karten: Nimm ${extra} heraus.`,
      duplicate: (cards) => `Keine Karte doppelt: ${cards}.`,
      monocolour: (cards) => `Einfarbige Kämpfer brauchen ein Deck aus einem Clan: ${cards}.`,
      unknown_card: (cards) => `Nicht in diesem Kartensatz: ${cards}.`,
    },
    more: (others) => `${others} weitere`,
  },
  file: {
    unreadable: "Diese Datei ließ sich nicht öffnen.",
    empty: "Diese Datei ist leer.",
    tooLarge: `Ein Kartensatz darf höchstens ${MOST_KIB} KiB groß sein.`,
    twice: (line, key) => `Zeile ${line}: "${key}" steht zweimal an derselben Stelle`,
    reserved: (line, key) => `Zeile ${line}: "${key}" ist reserviert; wähle eine andere ID`,
  },
  flaw: {
    unknown_clan: (detail) => `Im Kartensatz gibt es keinen Clan "${detail}"`,
    stray_parry: () => `Nur eine Karte mit timing "reaction" kann parieren`,
    no_attack: (detail) => `Nur eine Karte mit timing "reaction" kann auf "${detail}" zielen`,
    no_square: (detail) =>
      `Eine Strategie steht auf keinem Feld und kann nicht auf "${detail}" zielen`,
    late_choice: () => "Ein Ziel lässt sich nur beim Ausspielen der Karte wählen",
    two_choices: () => "Eine Karte wählt einen Freund oder einen Feind, nicht beides",
    unknown_card: (detail) => `Nicht im Kartensatz: ${detail}`,
    duplicate: (detail) => `Doppelt aufgeführt: ${detail}`,
    deck_size: () => `Ein Deck hat genau ${DECK_SIZE} Karten`,
    monocolour: (detail) => `Einfarbig in einem Deck aus mehreren Clans: ${detail}`,
  },
  problems: {
    id: "Eine ID hat 1 bis 40 Kleinbuchstaben, Ziffern oder Bindestriche und beginnt mit einem Buchstaben",
    colour: "Eine Farbe wird #rrggbb geschrieben",
    wording: `Erwartet wird ein Text oder {"en": …, "fr": …}`,
  },
} satisfies Partly<typeof english>;
