import type { Partly } from "#client/ui/area.ts";
import type english from "../en/replay.ts";

export default {
  replay: {
    title: "Partie noch mal ansehen",
    openText: "Öffne eine Datei, die am Ende einer Partie gespeichert wurde.",
    file: "Gespeicherte Partie öffnen",
    unknownGame: "Sie nennt ein Spiel, das es hier nicht gibt",
    notRecord: (problem) => `Diese Datei ist keine gespeicherte Partie (${problem}).`,
    unavailable: "Diese Partie hat keine Wiederholung",
    unfinished: "Die Wiederholung gibt es, sobald die Partie aus ist.",
    controls: "Wiederholung",
    first: "Zum Anfang",
    back: "Einen Zug zurück",
    forward: "Einen Zug vor",
    play: "Abspielen",
    pause: "Pause",
    position: "Zug",
    details: "Platz, Link und Fairness",
    seat: "Ansehen als",
    spectator: "Publikum",
    link: "Link zu dieser Stellung",
    fairness: "Waren die Würfel fair?",
    verified:
      "Ja. Der Startwert des Zufalls passt zu dem, was der Tisch vorab zugesagt hat, und jeder Zug folgt daraus.",
    not_replayed:
      "Der Startwert des Zufalls passt zur Zusage des Tisches. Die Regeln haben sich seitdem geändert, darum lassen sich die Züge nicht prüfen.",
    uncheckable: "Das lässt sich prüfen, sobald die Partie aus ist.",
    failed: "Nein: Diese gespeicherte Partie ist nicht stimmig.",
    commitment: "Vor dem Start zugesagt:",
  },
} satisfies Partly<typeof english>;
