import type { Partly } from "#client/ui/area.ts";
import type english from "../en/about.ts";

export default {
  article: {
    heading: "Kontakt",
    contact:
      "Wenn du eine Frage hast oder einen Tisch löschen lassen willst (schick seinen Link mit), schreib an den Betreiber dieser Website:",
    none: "Der Betreiber dieser Website hat keinen Kontakt angegeben. Einen Tisch kann man trotzdem über sein Menü melden.",
    unknown: "Der Kontakt steht hier, sobald die Website erreichbar ist.",
  },
  parentsPage: {
    title: "Für Eltern",
    lead: "Tablée ist kostenlos, ohne Käufe, ohne Werbung und ohne Konto. Ein Kind kann auf vier Arten spielen.",
    parts: [
      {
        heading: "Auf einem Gerät",
        points: [
          "Gegen Bots, oder das Gerät wird herumgereicht. Niemand sonst nimmt teil, und die Partie bleibt auf dem Gerät.",
        ],
      },
      {
        heading: "An einem privaten Tisch, per Link",
        points: [
          "Alle wählen ihren Namen selbst und können einander frei schreiben. Niemand prüft, was sie schreiben.",
          "Wer den Link hat, kann einen freien Platz nehmen, zuschauen und mitlesen. Teile ihn nur mit Bekannten, und lass die Spielleitung den Tisch sperren, sobald alle da sind.",
          "Auch ein Link von Fremden kann zu so einem Tisch führen. Sag deinem Kind, dass es dich fragen soll, bevor es einen öffnet. Ein Vorname oder Spitzname genügt.",
        ],
      },
      {
        heading: "In einem Raum, für einen Spieleabend",
        points: [
          "Ein Raum ist wie ein privater Tisch, der bestehen bleibt: Wer den Link hat, kann eintreten, einen Namen wählen und frei schreiben.",
          "Wer nur den sechsstelligen Code hat, sieht nichts und kann nichts schreiben, bis ein Mitglied die Tür öffnet. Sag deinem Kind, dass es nur Leute hereinlassen soll, die ihm den Tiernamen auf ihrem Bildschirm genannt haben.",
          "Die Spielleitung kann Mitglieder entfernen, den Raum sperren, seinen Link ändern und den Link zu einem Videoanruf anheften, der auf einer anderen Website stattfindet.",
        ],
      },
      {
        heading: "An einem öffentlichen Tisch, aus der Lobby",
        points: [
          "Die anderen sind Fremde jeden Alters. Alter und Identität werden nicht geprüft.",
          "Nichts Getipptes gelangt zu den anderen. Der Tisch lost allen Namen und Bild eines Tieres zu, und senden kann man nur wenige feste Sätze mit Bild, etwa „Gut gespielt“.",
          "Es gibt keine privaten Nachrichten, Freundeslisten, Fotos oder Sprachchats und kein Profil, über das man jemanden wiederfindet.",
          "Für jede Entscheidung läuft eine Uhr, außer der Tisch wurde ohne eröffnet. Wenn jemand geht, spielt ein Bot weiter.",
        ],
      },
      {
        heading: "Wenn etwas nicht stimmt",
        points: [
          "Gehen kann man immer: Es genügt, die Seite zu schließen.",
          "Der Link auf „Meine Seite“ öffnet alle Plätze einer Person. Sag deinem Kind, dass es ihn nie weitergeben und keinen fremden annehmen soll. „Alle Geräte trennen“ macht ihn ungültig.",
          "Im Menü des Tisches kann man andere stummschalten und den Tisch mit einem Grund melden. Der Betreiber kann die Partie dann nachträglich ansehen und den Tisch schließen. Laufende Partien beaufsichtigt niemand.",
          "Die Spielleitung kann vor dem Start jemanden entfernen, den Tisch jederzeit sperren und ihn nach der Partie löschen.",
        ],
      },
    ],
  },
  privacyPage: {
    title: "Datenschutz",
    lead: "Es gibt kein Konto, keine Cookies, keine Werbung und kein Tracking. Die Website speichert, was eine Partie braucht, und löscht es danach.",
    parts: [
      {
        heading: "Auf deinem Gerät",
        points: [
          "Dein Browser speichert deinen Namen, dein Bild, deine Einstellungen, wen du stummgeschaltet hast, deine Decks, Listen und Fortschritte, deine Ergebnisse und Abzeichen, die Namen derer, mit denen du gespielt hast (nie die von Fremden), deine letzten angefangenen Antworten und einen geheimen Schlüssel für jeden deiner Tische.",
          "Eine Partie nur auf diesem Gerät, gegen Bots oder reihum, bleibt darauf. Der Server erfährt nichts davon. Wenn du Geräte verknüpfst, kommt ihr Ergebnis in deine verschlüsselte Kopie.",
          // Only with raid.
          "Die Liste der Kinder einer Liga liegt mit Karten und Ergebnissen im Browser der Ligaleitung, in den von ihr gespeicherten Dateien und, wenn sie Geräte verknüpft, in ihrer verschlüsselten Kopie. Der Server kann Namen und Karten nur bei einem Raid lesen, der mit Handys geteilt oder in einem Raum gespielt wird. Die Suche nach einer Karte sendet, was zu dieser Karte eingetragen wurde, aber keinen Namen eines Kindes.",
          "„Vorlesen“ nutzt nur die Stimmen auf deinem Gerät. Der vorgelesene Text geht also nirgendwohin.",
          "Wenn du die Daten dieser Website im Browser löschst, ist all das weg, ebenso mit „Alles löschen“ auf „Meine Seite“. Safari tut das nach sieben Tagen ohne Besuch von selbst. Du verlierst dann deine Plätze, außer du hast einen Link oder eine Datei von jener Seite aufgehoben.",
        ],
      },
      {
        heading: "Wenn du Geräte verknüpfst",
        points: [
          "Nichts wird gesendet, bis du auf „Anderes Gerät verknüpfen“ drückst. Der Server speichert dann eine Kopie von Schlüsseln, Name, Bild, Einstellungen, Decks, Listen, Fortschritten, Abzeichen und Ergebnissen, samt den Namen darin.",
          "Dein Browser verschlüsselt sie vorher mit einem Geheimnis, das in deinem Link steht und nie zum Server gelangt. Der Betreiber sieht nur ihre Größe und wann sie genutzt wird.",
          "Wer deinen Link oder eine von dir gespeicherte Datei hat, kann all das lesen und auf deinen Plätzen spielen.",
        ],
      },
      {
        heading: "An einem Online-Tisch",
        points: [
          "Der Server speichert den Namen, mit dem du Platz genommen hast, dein Bild, deine Züge, die Nachrichten, mitgebrachte Karten oder Bosse und einen Fingerabdruck deines Schlüssels. In „Der Zaubermeister“ gehören Zauberstabstriche und getippte Formeln zu den Zügen.",
          "Wer den Link zum Tisch hat, kann zuschauen, die Nachrichten lesen und die Wiederholung ansehen, außer die Spielleitung sperrt ihn.",
          "An einem öffentlichen Tisch sehen andere nur einen dir zugelosten Tiernamen. Was du eingetippt hast, sieht niemand sonst.",
          "Solange ein öffentlicher Tisch auf Mitspieler wartet, zeigt die Lobby diese zugelosten Namen und ob jemand da ist.",
        ],
      },
      {
        heading: "In einem Raum",
        points: [
          "Der Server speichert Name und Bild jedes Mitglieds, einen Fingerabdruck seines Schlüssels, die letzten hundert Nachrichten und wer welche Partie gewonnen hat, samt Wiederholung.",
          // Only with raid.
          "Bei einem Liga-Abend in einem Raum speichert er den Namen jedes mitspielenden Kindes, wie die Ligaleitung ihn eingetragen hat, ob es ein Handy hat oder nicht. Wer den Link zum Raum hat, kann diese Namen lesen.",
          "Der Name, den du beim Anklopfen eingibst, bleibt gespeichert, bis jemand antwortet. Gezeigt wird er nur, wenn du hereingelassen wirst.",
        ],
      },
      {
        heading: "Wenn du Mitteilungen einschaltest",
        points: [
          "Jeder deiner Tische und Räume speichert die Adresse, an der dein Browser Mitteilungen annimmt, und deine Sprache. Niemand sonst am Tisch sieht sie. Sie verschwindet mit dem Tisch oder Raum, oder bei der ersten Mitteilung nach dem Ausschalten.",
          "Eine Mitteilung läuft verschlüsselt über den Hersteller deines Browsers, der sieht, wann eine gesendet wird. Sie nennt das Spiel und den Tisch, enthält aber keinen Namen und keine Nachricht.",
        ],
      },
      {
        heading: "Deine IP-Adresse",
        points: [
          "Sie dient dazu, alle zu bremsen, die zu viel senden. Die Website schreibt sie nicht auf.",
          "Ein Fingerabdruck davon bleibt bei deiner Verbindung, solange du einen Tisch geöffnet hast. Ein öffentlicher Tisch behält einen viel kürzeren von der Adresse, die ihn eröffnet hat. Tausende Adressen teilen ihn, und er verhindert, dass jemand die Lobby füllt.",
          "Die Firma, bei der die Website liegt, sieht deine Adresse, wie bei jeder Website.",
          // Only with raid.
          "TCGdex sieht sie auch, wenn das Bild einer echten Pokémon-Karte gezeigt wird.",
        ],
      },
      {
        heading: "Was der Betreiber sieht",
        points: [
          "Wie viele Tische pro Tag eröffnet und beendet werden, und Fehler. Diese Zahlen sagen nichts über einzelne Personen.",
          "Meldungen: den Tisch, den Grund und die Zeit, aber nicht, von wem sie kommen.",
          "Mit dem Link eines Tisches oder einer Meldung kann er die Partie nachträglich ansehen, mit allen Handkarten und den am Tisch gezeigten Namen, und sie löschen. Er betreibt auch den Server, auf dem die Tische liegen.",
        ],
      },
    ],
    howLong: "Wie lange",
    kept: (unstarted, idle) =>
      `Ein Tisch wird ${idle} nach dem letzten Ereignis gelöscht, oder ${unstarted} danach, wenn die Partie nie begonnen hat.`,
    keptUnknown: "Ein Tisch wird einige Tage nach dem letzten Ereignis gelöscht.",
    room: (time) =>
      `Ein Raum wird samt seinen Partien ${time} nach der letzten Nutzung gelöscht. Sein erstes Mitglied kann ihn jederzeit löschen.`,
    link: (time) =>
      `Die Kopie für verknüpfte Geräte wird ${time} nach dem Tag der letzten Nutzung gelöscht. Du kannst sie jederzeit auf „Meine Seite“ löschen.`,
    erased: "Nach der Partie kann die Spielleitung den Tisch sofort über sein Menü löschen.",
    desk: (days) => `Zahlen und Meldungen bleiben ${days} lang gespeichert.`,
  },
} satisfies Partly<typeof english>;
