import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/table.ts";

export default {
  localPlayers: {
    seat: (number) => `Platz ${number}`,
    person: "Ein Mensch",
    bot: "Auf diesem Platz spielt ein Bot.",
    name: (number) => `Name auf Platz ${number}`,
  },
  localTable: {
    missing: "Diese Partie ist nicht auf diesem Gerät",
    missingText: "Sie wurde in einem anderen Browser gespielt oder entfernt.",
    moved: "Diese Partie ging in einem anderen Tab weiter",
    movedText: "Lade neu, um dort anzuknüpfen.",
    unsaved: "Dieser Browser speichert die Partie nicht: Schließt du die Seite, ist sie weg.",
  },
  newTable: {
    where: "Wer spielt mit?",
    link: {
      label: "Freunde, per Link",
      hint: "Nur wer den Link bekommt, kann mitspielen. Bots können jeden Platz einnehmen.",
    },
    device: {
      label: "Auf diesem Gerät",
      hint: "Gegen Bots, oder ihr reicht das Gerät herum. Das geht ohne Internet.",
    },
    lobby: {
      label: "Offen für alle",
      hint: "Der Tisch steht in der Lobby. Im Chat gibt es nur feste Sätze.",
    },
    create: "Tisch eröffnen",
    start: "Partie starten",
    busy: "Der Tisch wird eröffnet.",
  },
  replace:
    "Dieses Gerät hat schon einen Platz an diesem Tisch. Willst du ihn für den aus diesem Link aufgeben?",
  rules: { rules: "Die Regeln", play: "Spielen" },
  crowded: {
    title: "Dieser Tisch ist zu oft geöffnet",
    text: "Schließe einen anderen Tab oder komm gleich wieder. Wer mitspielt, kommt immer herein.",
    join: "Freien Platz nehmen",
  },
  expiry: {
    unstarted: (time) => `Wenn hier ${time} lang nichts passiert, wird dieser Tisch abgeräumt.`,
    idle: (time) => `Dieser Tisch bleibt ${time} stehen. Speichere die Partie, um sie zu behalten.`,
  },
  inRoom: "Dieser Tisch steht jetzt in einem Raum, der von Partie zu Partie mitzählt.",
  makeRoom: "In einem Raum zusammen weiterspielen",
  summary: {
    own: "Eigene Optionen",
    seats: (seats) => count(seats, "Platz", "Plätze"),
    clock: (time) => `${time} pro Entscheidung`,
    noClock: "ohne Zeitlimit",
    changed: (line) => `Die Spielleitung hat die Optionen geändert: ${line}`,
  },
  gameOptions: { presets: "Spielweise", more: "Mehr Optionen", own: "Deine eigenen Optionen." },
  nameField: {
    name: "Dein Name",
    picture: "Dein Bild",
    drawn: "Fremde sehen deinen Namen nicht. Der Tisch gibt dir den eines Tieres, mit seinem Bild.",
  },
  tableFields: {
    seats: "Plätze",
    clock: "Zeit pro Entscheidung",
    none: "Ohne Limit",
    hint: "Ist die Zeit um, entscheidet ein Bot.",
  },
  tablePage: {
    noGame: "Dieses Spiel gibt es hier nicht mehr",
    noGameText:
      "Diese Website bietet es nicht mehr an. Die Partie wurde nicht gelöscht, lässt sich aber nur öffnen, wenn das Spiel zurückkommt.",
    gone: "Diesen Tisch gibt es nicht",
    goneText:
      "Vielleicht hat die Spielleitung ihn geschlossen, der Link ist unvollständig, oder er ist abgelaufen: Tische werden abgeräumt, wenn lange niemand zieht.",
    removed: "Die Spielleitung hat dich von diesem Tisch entfernt",
    locked: "Die Spielleitung hat diesen Tisch gesperrt",
    barredText:
      "Du kannst weder mitspielen noch zuschauen. Es gibt andere Tische, und Bots haben immer Zeit.",
    unreachable: "Der Tisch ist nicht erreichbar",
    unreachableText:
      "Diese Seite versucht es weiter. Partien auf diesem Gerät gehen ohne Internet.",
    reconnecting: "Verbindung weg. Neuer Versuch…",
  },
  waiting: {
    seats: "Am Tisch",
    you: "du",
    host: "Spielleitung",
    bot: "Bot",
    join: "Platz nehmen",
    full: "Alle Plätze sind besetzt. Bleib hier, um zuzuschauen.",
    addBot: "Bot dazusetzen",
    botLevel: "Neue Bots",
    remove: (name) => `${name} entfernen`,
    leave: "Gehen",
    awaited: (name) => `Warten auf ${name}`,
    room: "Zurück zum Raum",
    redraw: "Anderen Namen ziehen",
    start: "Partie starten",
    fillAndStart: "Mit Bots auffüllen und starten",
    waitForHost: "Die Spielleitung startet die Partie.",
    invite: "Jemanden einladen",
    inviteText: "Schick diesen Link oder lass den Code scannen.",
    link: "Link zu diesem Tisch",
    options: "Optionen",
    apply: "Übernehmen",
    learn: "In 5 Minuten lernen",
  },
} satisfies Partly<typeof english>;
