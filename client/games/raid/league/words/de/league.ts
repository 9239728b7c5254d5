import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import { MOST_CHILDREN } from "#shared/games/raid/league/roster.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type english from "../en/league.ts";

const children = (number: number): string => count(number, "Kind", "Kinder");

export default {
  page: {
    title: "Liga-Abend",
    lead: "Trag die Kinder einmal ein. Jede Woche werden sie auf faire Raids verteilt und gehen mit einer Urkunde nach Hause.",
    tonight: (number, where) => `${children(number)}, ${where}`,
    device: "auf diesem Gerät",
    room: "auf ihren Handys",
    start: (raids) => (raids > 1 ? `${raids} Raids starten` : "Raid starten"),
    weak: (names) => `Für ${names} fehlt eine stärkere Karte: siehe unten.`,
    starting: "Die Raids werden vorbereitet.",
    nobody: "Hake ab, wer heute da ist.",
    tooMany: (most) =>
      `In einen Raum passen ${most} Kinder. Spielt auf diesem Gerät oder in zwei Durchgängen.`,
    allRaids: "Alle Raids",
    unsaved:
      "Dieser Browser kann die Liga nicht speichern: Lass die Seite offen und speichere die Liga als Datei.",
    missing: "Dieser Abend ist nicht hier",
    missingText: "Er wurde gelöscht oder liegt in einem anderen Browser.",
  },
  roster: {
    title: "Die Kinder",
    here: (here, all) => `Heute da: ${here} von ${all}`,
    all: "Alle wählen",
    none: "Alle abwählen",
    edit: (name) => `${name} bearbeiten`,
    add: "Kind hinzufügen",
    import: "Liste einfügen oder öffnen",
    save: "Als Datei speichern",
    lookUp: (cards) => `${count(cards, "Karte", "Karten")} nachschlagen`,
    looking: "Die Karten werden nachgeschlagen…",
    found: (found, left) =>
      `${count(found, "Karte", "Karten")} gefunden.${left > 0 ? ` Noch offen: ${left}. Ergänze Set-Kürzel und Nummer, etwa „Kamalm SSH 61“, oder wähle die Karte mit dem Stift.` : ""}`,
    kept: "Liste und Ergebnisse bleiben in diesem Browser und auf jedem verknüpften Gerät. Speichere sie als Datei, um sie mitzunehmen oder zu sichern.",
  },
  importer: {
    paste: "Aus einer Tabelle einfügen oder eintippen",
    example: "Mia, Kamalm SSH 61, Gaunux\nTom, 120\nZoe",
    how: "Ein Kind pro Zeile: der Name und, falls bekannt, zwei Karten oder die stärkste Attacke. Als Datei geht CSV, eine Excel-Mappe oder eine gespeicherte Liga.",
    add: "Zur Liste hinzufügen",
    open: "Datei öffnen",
    empty: "Gib zuerst ein paar Namen ein.",
    nobody: "Darin wurde kein Kind gefunden.",
    tooLarge: "Das ist zu groß für eine Liste von Kindern. Kopiere nur die nötigen Spalten.",
    unreadable: (file) =>
      `${file} ist nicht lesbar. Speichere die Datei als CSV oder .xlsx, oder kopiere ihre Zellen hierher.`,
    notALeague: (problem) =>
      `Das ist keine gespeicherte Liga, also wurde nichts geändert. (${problem})`,
    opened: (number, nights) =>
      `Geöffnet: ${children(number)} und ${count(nights, "Abend", "Abende")}.`,
    added: (added, updated) =>
      `${children(added)} hinzugefügt${updated > 0 ? `, ${updated} aktualisiert` : ""}.`,
    renamed: (names) => `Doppelte Namen haben eine Nummer bekommen: ${names}.`,
    unused: (cells) => `Nicht verwendet: ${cells}.`,
    toMend: (lines) =>
      `Korrigiere ${count(lines, "Zeile", "Zeilen")} im Feld unten und füge sie noch mal hinzu:`,
    line: (line, start, fault) => `Zeile ${line} (${start}): ${fault}`,
    faults: {
      no_name: () => "Der Name fehlt.",
      long_name: () => `Der Name hat mehr als ${LIMITS.nameLength} Buchstaben.`,
      long_card: (cell) => `„${cell}…“ ist zu lang für eine Karte.`,
      many_cards: (cell) =>
        `„${cell}“ wäre eine dritte Karte. Schreib ein Kind pro Zeile, mit höchstens zwei Karten.`,
      bad_attack: (cell) =>
        `„${cell}“ ist kein Schaden einer Attacke. Der geht in Zehnerschritten, etwa 120.`,
      bad_here: (cell) => `„${cell}“ sagt nicht, ob das Kind da ist. Schreib ja oder nein.`,
      quote: () => "Ein Anführungszeichen steht falsch.",
      full: () => `Die Liste fasst höchstens ${MOST_CHILDREN} Kinder.`,
    },
  },
  editor: {
    newChild: "Ein neues Kind",
    name: "Name",
    card: (number) => `Karte ${number}`,
    find: "Karte finden",
    change: "Ändern",
    drop: (card) => `${card} ändern`,
    attack: "Stärkste Attacke",
    attackHint: "Die höchste Zahl auf beiden Karten. Mehr braucht der einfache Modus nicht.",
    back: "Zurück",
    save: "Speichern",
    remove: "Entfernen",
    sure: (name) => `${name} von der Liste entfernen?`,
    resultsStay: "Die Ergebnisse bleiben in früheren Abenden, bis diese gelöscht werden.",
    noName: "Gib dem Kind einen Namen.",
    taken: (name) => `${name} steht schon auf der Liste. Ergänze einen Anfangsbuchstaben.`,
  },
  deal: {
    title: "Die Raids von heute",
    raid: (number) => `Raid ${number}`,
    again: "Neu verteilen",
    nobody: "Noch ist niemand abgehakt.",
    howToSwap:
      "Jede Zahl ist die stärkste Attacke eines Kindes. Tippe auf zwei Kinder, um sie zu tauschen.",
    swapWith: (name) => `Tippe jetzt auf das Kind, das mit ${name} tauscht.`,
    spare: "Ersatzpaar",
    total: "Summe",
    weak: (name, needs, least) =>
      `${name} braucht eine stärkere Karte: Eine Attacke mit ${needs} brächte das Team auf ${least}.`,
    outmatched: (names) =>
      `Viel schwächer als der Rest des Teams: ${names}. Eine stärkere Karte würde mehr Spaß machen.`,
    spareCard: (card) =>
      `Ein Raid hat vier Paare. Das Team spielt gemeinsam ein Ersatzpaar, mit zweimal ${card}.`,
    spareCards: (power) =>
      `Ein Raid hat vier Paare. Leih dem Team als Ersatzpaar zwei Pokémon, die etwa ${power} Schaden machen.`,
    guessed: (names) => `Für ${names} ist keine Attacke bekannt, darum ist das Level geschätzt.`,
    lent: (name, card) => `${name} leiht sich ${card}, weil keine zwei Karten bekannt sind.`,
  },
  plan: {
    title: "Spielweise",
    where: "Wo",
    device: {
      label: "Auf diesem Gerät",
      hint: "Das geht ohne Internet. Jeder Raid lässt sich trotzdem mit Handys teilen.",
    },
    room: {
      label: "Auf Handys, in einem Raum",
      hint: "Die Kinder scannen einen Code und tippen auf ihren Namen. Für alle ohne Handy spielst du. Die Namen und Karten von heute gehen an den Server.",
    },
    deal: "Teams",
    even: {
      label: "Gleiche Summen",
      hint: "Starke und schwache Karten werden so verteilt, dass die Raids sich ähneln.",
    },
    alike: {
      label: "Gleich und gleich",
      hint: "Kinder mit ähnlich starken Karten spielen zusammen, auf ihrem eigenen Level.",
    },
    league: "Name der Liga, für die Urkunden",
  },
  overview: {
    next: "Nächster Abend",
    present: "Fernsehansicht",
    leave: "Fernsehansicht verlassen",
    onPhones: "Auf Handys",
    play: (raid) => `Raid ${raid} spielen`,
    see: (raid) => `Raid ${raid} ansehen`,
    forget: "Diesen Abend löschen",
    forgetText:
      "Seine Raids und Ergebnisse werden endgültig gelöscht. Die Liste der Kinder bleibt.",
    forgetInRoom:
      "Seine Ergebnisse werden endgültig von diesem Gerät gelöscht. Sein Raum bleibt, bis du ihn in dessen Optionen löschst.",
  },
  latecomer: {
    add: "Kind nachtragen",
    text: "Das Kind übernimmt ein Ersatzpaar dieses Raids. Dessen Schaden zählt für sein Ergebnis und seine Urkunde. Auf dem Spielplan heißt es weiter Ersatzpaar.",
    name: "Name",
    give: "Paar übergeben",
    noName: "Gib den Namen des Kindes ein.",
    playing: "Ein Kind mit diesem Namen spielt heute schon mit.",
    noSpare: "Dieser Raid hat kein Ersatzpaar mehr.",
  },
  room: {
    organiser: "Ligaleitung",
    scan: "Scannen und auf deinen Namen tippen",
    expected: (names) => `Noch nicht am Handy, also spielst du für: ${names}.`,
    allIn: "Alle sind da.",
    link: "Link zum Raum",
    television: "Seinen Fernseher öffnen",
    open: "Raum öffnen",
    connecting: "Verbindung zum Raum…",
    gone: "Der Raum lässt sich nicht öffnen. Der Abend behält den letzten bekannten Stand.",
    knocks: (alias) => `${alias} steht vor der Tür. Weißt du, wer das ist?`,
    screenKnocks: (alias) => `${alias} ist ein Fernseher, der den Raum zeigen möchte.`,
    admit: "Hereinlassen",
    refuse: "Abweisen",
    phones: "Handys",
    noPhone: "noch kein Handy",
    onPhone: "am Handy",
    away: "Handy nicht verbunden",
    playingFor: (names) => `Weil kein Handy verbunden ist, spielst du hier für ${names}.`,
    free: "Namen freigeben",
    freeFor: (name) => `Den Namen ${name} freigeben`,
    phonesHint:
      "Akku leer oder vertippt? Gib den Namen frei. Das Kind scannt dann das hier mit irgendeinem Handy und tippt auf ihn.",
  },
  results: {
    title: "Ergebnisse pro Kind",
    headings: ["Name", "Raid", "Ergebnis", "Schaden"],
    verdicts: { won: "Gewonnen", lost: "Verloren", unfinished: "Offen" },
    certificates: "Urkunden",
    csv: "Als CSV speichern",
    file: "liga-ergebnisse",
    columns: [
      "Datum",
      "Name",
      "Raid",
      "Boss",
      "Level",
      "Ergebnis",
      "Schaden",
      "Schaden des Teams",
      "Runden",
      "Karte 1",
      "Karte 2",
      "Stärkste Attacke",
    ],
  },
  past: {
    title: "Frühere Abende",
    all: "Alle Ergebnisse als CSV",
    summary: (number, won, raids) =>
      `${children(number)} · ${won} von ${count(raids, "Raid", "Raids")} gewonnen`,
    unfinished: "offen",
  },
  certificate: {
    whose: "Urkunde für",
    everyone: "Alle",
    print: (pages) => `${count(pages, "Seite", "Seiten")} drucken`,
    awarded: "Diese Urkunde geht an",
    won: {
      title: "Raid-Champ",
      text: (boss, team) =>
        `für den Sieg über den mächtigen Boss ${boss}${team && `, Seite an Seite mit ${team}`}.`,
    },
    fought: {
      title: "Tapferes Herz",
      text: (boss, team) =>
        `für den mutigen Kampf gegen den mächtigen Boss ${boss}${team && `, Seite an Seite mit ${team}`}.`,
    },
    level: "Bosslevel",
    damage: "Zugefügter Schaden",
    rounds: (rounds) => (rounds === 1 ? "Runde gekämpft" : "Runden gekämpft"),
    signature: "Die Ligaleitung",
  },
} satisfies Partly<typeof english>;
