import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/player.ts";

export default {
  page: {
    title: "Meine Seite",
    games: (games) => count(games, "Partie", "Partien"),
    wins: (wins) => count(wins, "Sieg", "Siege"),
    badgeCount: (badges) => count(badges, "Abzeichen", "Abzeichen"),
    edit: "Meinen Namen oder mein Bild ändern",
    results: "Meine Spiele",
    never: "Noch nicht gespielt",
    last: (day) => `Zuletzt gespielt: ${day}`,
    people: "Mit wem ich gespielt habe",
    nobody:
      "Hier steht, mit wem du an einem privaten Tisch, in einem Raum oder auf diesem Gerät spielst. Fremde stehen hier nie.",
    badges: "Abzeichen",
    toTry: (badges) => `Zum Ausprobieren (${badges})`,
    noBadge: "Spiele eine Partie zu Ende, dann bekommst du dein erstes.",
  },
  devices: {
    title: "Meine Geräte",
    pitch:
      "Ein Link bringt deine Plätze, Räume, Decks, Listen, Fortschritte und Einstellungen auf ein anderes Gerät und hält sie auf demselben Stand. Er holt sie auch in einen geleerten Browser zurück.",
    consent: (days) =>
      `Nichts wird gesendet, bevor du es willst. Dann behält der Server eine Kopie, die er nicht lesen kann, nach der letzten Nutzung noch ${days} lang.`,
    link: "Anderes Gerät verknüpfen",
    busy: "Einen Moment…",
    inStep: "Verknüpft und aktuell.",
    scan: "Scanne das mit deinem anderen Gerät oder öffne dort den Link.",
    address: "Mein Link",
    save: "Heb den Link gut auf, etwa in einer Nachricht an dich selbst: Er ist dein Weg zurück, falls dieser Browser geleert wird. Gib ihn niemandem, denn er öffnet alle deine Plätze.",
    kept: (days) =>
      `Die Kopie ist verschlüsselt und wird ${days} nach der letzten Nutzung gelöscht. Partien, die auf einem Gerät laufen, bleiben dort.`,
    retry: "Noch mal versuchen",
    unlink: "Dieses Gerät trennen",
    eraseCopy: "Alle Geräte trennen",
    sureUnlink: "Dieses Gerät behält alles, folgt den anderen aber nicht mehr.",
    sureEraseCopy:
      "Die Kopie auf dem Server wird gelöscht, und der Link gilt nicht mehr. Jedes Gerät behält, was es hat.",
    lapsed:
      "Der Link gilt nicht mehr: Seine Kopie wurde von einem anderen Gerät gelöscht oder ist abgelaufen. Dieses Gerät hat alles behalten.",
  },
  trouble: {
    offline: "Der Server ist gerade nicht erreichbar. Was du hier hast, ist sicher.",
    gone: "Dieser Link gilt nicht mehr: Er ist unvollständig, oder seine Kopie ist gelöscht oder abgelaufen.",
    unreadable:
      "Die Kopie auf dem Server ist nicht lesbar. Lade die Seite neu, falls Tablée aktualisiert wurde.",
    tooLarge:
      "Hier ist mehr, als ein Link tragen kann. Entferne alte Decks oder Liga-Abende, oder speichere eine Datei.",
    noRoom: "Dieser Browser kann nicht alles speichern: Sein Speicher ist voll oder gesperrt.",
  },
  paste: {
    title: "Ich habe einen Link",
    label: "Füge deinen Link ein",
    where:
      "Auf einem verknüpften Gerät steht er auf „Meine Seite“ unter „Anderes Gerät verknüpfen“.",
    wrong: "Das ist kein Link von „Meine Seite“.",
    open: "Weiter",
  },

  arrival: {
    title: "Dieses Gerät verknüpfen?",
    whose: (name) => `Dieser Link gehört ${name}.`,
    nameless: "Dieser Link hat noch keinen Namen.",
    what: "Sein Inhalt kommt auf dieses Gerät, und der Inhalt dieses Geräts kommt zu ihm. Nichts wird entfernt.",
    warning:
      "Mach nur weiter, wenn es dein eigener Link ist: Wer ihn hat, kann dann auf deinen Plätzen spielen.",
    leaving: "Dieses Gerät gibt seinen bisherigen Link auf.",
    accept: "Ja, es ist meiner",
    done: "Dieses Gerät ist verknüpft.",
  },
  data: {
    title: "Meine Daten",
    lasting: "Dieser Browser hat zugesagt, deine Daten zu behalten, bis du sie löschst.",
    fragile:
      "Dieser Browser kann deine Daten ungefragt löschen. Ein Link oder eine Datei holt sie zurück.",
    save: "Als Datei speichern",
    open: "Datei öffnen",
    fileHint:
      "Die Datei enthält auch die Partien auf diesem Gerät und die Schlüssel zu deinen Plätzen: Behalte sie für dich. Öffnest du eine, kommt ihr Inhalt hier dazu.",
    notOurs: "Diese Datei stammt nicht von „Meine Seite“.",
    newer:
      "Diese Datei stammt aus einer neueren Version von Tablée. Lade die Seite neu und versuch es noch mal.",
    unread: (cause) => `Diese Datei lässt sich nicht öffnen. Nichts wurde geändert. ${cause}`,
    opened: "Der Inhalt der Datei ist dazugekommen.",
    erase: "Alles löschen",
    sure: "Dein Name, deine Plätze, Räume, Partien, Decks, Ergebnisse und Abzeichen werden aus diesem Browser gelöscht. Das lässt sich nicht rückgängig machen.",
    copyToo: "Auch die Kopie auf dem Server löschen",
    copyTooHint: "Der Link gilt dann nicht mehr. Deine anderen Geräte behalten, was sie haben.",
  },
  cancel: "Abbrechen",
} satisfies Partly<typeof english>;
