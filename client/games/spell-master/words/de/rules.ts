import type { Partly } from "#client/ui/area.ts";
import { when } from "#client/ui/phrasing.ts";
import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";
import type english from "../en/rules.ts";

export default {
  chapters: ({ corrected, finishRound, truce }) => ({
    goal: {
      title: "Das Ziel",
      text: [
        "Lerne Zauber auswendig und zeig sie in der Prüfung. Dafür gibt es Punkte.",
        "Die Partie endet, wenn jemand zwei Zauber jeder Stufe bestanden hat, oder nach Runde 9. Wer die meisten Punkte hat, gewinnt.",
        ...when(
          finishRound,
          "Hausregel: Die Runde dieses sechsten Zaubers wird zu Ende gespielt, damit alle gleich viele Züge haben. Erwachsene werden danach noch zu ihren abgegebenen Karten geprüft.",
        ),
      ],
    },
    card: {
      title: "Eine Zauberkarte",
      text: [
        "Auf einer Karte merkst du dir vier Merkmale: Formel, Art, Wirkung und Geste. Die Sterne zeigen ihre Stufe, die Sanduhr ihren Preis in Lernjahren.",
        "Eine Geste ist ein Strich, vom grünen Punkt bis zum Pfeil. Größe und Tempo sind egal, die Richtung nicht. Auf der Tastatur zeichnest du mit den Pfeilen (zwei zugleich für schräg) oder dem Ziffernblock.",
      ],
    },
    walk: {
      title: "Dein Zug",
      text: [
        "Geh bis zu sieben Schritte auf den gepunkteten Linien, nie zweimal über dasselbe Feld.",
        "Einmal tippen nimmt den kürzesten Weg; geh in Etappen, um mehr zu sammeln. Die Sanduhr auf einem Buch oder Zauberstab zählt die Jahre auf diesem Weg. Strahlen zeigen ein Feld, auf dem du eine Prüfung ablegen oder die fehlende Karte ziehen könntest.",
      ],
      points: [
        "Ein Zauberfeld gibt 1, 2 oder 3 Lernjahre.",
        "Ein Haus gibt eine Karte vom Stapel deiner Wahl.",
        "Halte für die Theorieprüfung auf einem Buch, für die Praxisprüfung auf einem Zauberstab, und zahle die Jahre einer Karte. Ihre Stufe muss im Kalender stehen.",
      ],
    },
    exam: {
      title: "Prüfungen",
      text: [
        "In der Theorie bleibt deine Tinte stehen. In der Praxis verblasst sie, und Geste und Formel gehören zusammen. Fällst du durch, kommt die Karte unter ihren Stapel, und du ziehst eine neue.",
      ],
      points: [
        "Vorschule: Die Karte bleibt sichtbar, und Nachzeichnen bringt 3 Punkte.",
        "Unterstufe: ein Punkt pro Merkmal. Mit zweien ist der Zauber bestanden.",
        `Erwachsene: Die Karte verschwindet am Ende deines Zuges, und dein nächster beginnt mit ihrer Prüfung. Stimmen Formel und Geste, bringen vier Merkmale 4 Punkte, drei 3 und zwei 2. Fällst du durch, darfst du es für 2 Punkte noch mal versuchen${corrected ? ", mit Formel, Geste und einem dritten Merkmal" : ""}. Sonst verlierst du 4 Punkte, wenn nichts stimmt, 3 bei einem Merkmal und andernfalls 2.`,
      ],
    },
    honours: {
      title: "Medaillen (Hausregel)",
      text: [
        `Drei Medaillen hängen über Büchern und Zauberstäben. Unter einer darfst du ${HONOURS_FEE} Jahre mehr zahlen, als deine Karte kostet: Bestehst du, bekommst du die Punkte der Medaille dazu.`,
        "Bestanden oder nicht, die Medaille fliegt danach zu einem anderen Pult. Jahre behältst du von Zug zu Zug. Sammle sie also unterwegs, spare für die beste Medaille und sei zuerst dort. Wer nicht beginnt, startet mit einem Jahr.",
      ],
    },
    truce: {
      title: "Keine Duelle (Hausregel)",
      text: ["Wer sich trifft, teilt das Feld in Frieden."],
    },
    jury: {
      title: "Mit Jury",
      text: [
        "Der Prüfling spricht und macht vor, oder er tippt und zeichnet. Die anderen sehen die Karte und stimmen über jedes Merkmal ab; Gleichstand zählt für den Prüfling.",
        "Bei einer schriftlichen Antwort ist ein Einspruch beim Prüfautomaten möglich. Wer in der Jury eine richtige Antwort abgelehnt hat, verliert dann 2 Punkte. Das geht auch nach einem Duell, wenn beide geschrieben haben.",
      ],
    },
    duel: {
      title: "Duelle",
      text: [
        "Ab Runde 4 beginnt ein Duell, wenn du ein besetztes Feld betrittst. Beide zahlen für einen Zauber: einen schon bestandenen oder eine Karte, deren Stufe im Kalender steht.",
        "Beide antworten nach ihrer eigenen Klasse. Erst entscheidet die Genauigkeit, dann die Zeit der Geste. Wer gewinnt, hat den Zauber bestanden und bekommt 1 Punkt in Runde 4, 2 in Runde 5 bis 7 und danach 3. Dann geht der Weg weiter.",
        ...when(
          corrected,
          "Gewinnen kann nur eine Antwort, die eine Prüfung bestehen würde, selbst gegen jemanden ohne Zauber. Besteht keine, gewinnt niemand.",
        ),
      ],
    },
    rulings: {
      title: "Kleingedrucktes",
      points: [
        "Es beginnt die erste Person in der niedrigsten Klasse. Du darfst stehen bleiben und musst keine Prüfung ablegen.",
        "Eine Stufe muss in der Runde der Prüfung im Kalender stehen. Erwachsene dürfen noch in Runde 9 einen schweren Zauber abgeben und werden vor der Wertung geprüft.",
        "Eine Formel gilt in jeder Sprache von Tablée. Großschreibung, Akzente, ein kleiner Vertipper und Schreiben nach Gehör werden verziehen.",
        "Ein leerer Stapel gibt nichts. Bei Gleichstand wird der erste Platz geteilt.",
        ...when(
          !truce,
          "Wer im Duell keinen Zauber bezahlen kann, kann nicht gewinnen; können es beide nicht, fällt es aus. Wer verliert, behält die Karte. Bei Gleichstand gewinnt, wer schon auf dem Feld stand. Ohne Jury oder bei Stimmengleichheit entscheidet der Prüfautomat.",
        ),
        "Ein Bot kann nicht hören: Hat niemand in der Jury zugehört, wird schriftlich geantwortet.",
        "Der Spielplan, die Porträts sowie Arten, Preise, Wirkungen und Gesten der Karten stammen von uns.",
      ],
    },
    cards: "Die sechzig Zauber",
    closed: "Das Zauberbuch bleibt zu, solange du dir eine Karte merken musst.",
    revise: "Die Zauber allein üben",
  }),
} satisfies Partly<typeof english>;
