import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/daily.ts";

export default {
  title: "Tagesaufgabe",
  today: "Die Aufgabe von heute",
  play: "Spielen",
  back: "Zurück zur Partie",
  learn: "Erst das Spiel lernen",
  terms:
    "Sie ist für alle gleich und zu schaffen. Versuch es, so oft du willst: drei Sterne beim ersten Versuch, zwei bei den nächsten beiden, danach einer, mit Tipps.",
  week: "Die letzten sieben Tage",
  weekText: "Ein freier Tag kostet nichts: Du kannst sie alle noch spielen.",
  others: "Andere Tage",
  attempt: (number, goal) => `Versuch ${number}. ${goal}`,
  again: "Noch mal",
  restart: "Neu anfangen",
  restartText: "Dieser Versuch endet hier. Der nächste hat denselben Anfang und dasselbe Glück.",
  helped: "Ab dem nächsten Versuch zeigen Tipps einen Weg zum Sieg.",
  stars: (stars, most) => `${stars} von ${most} Sternen`,
  firstTry: "Im ersten Versuch geschafft",
  won: (tries) => `Im ${tries}. Versuch geschafft`,
  notYet: (tries) => `Nach ${count(tries, "Versuch", "Versuchen")} noch nicht geschafft`,
  share: "Teilen",
  line: "Dein Ergebnis mit Link",
  noSpoiler: "Es verrät keinen Zug, und der Link öffnet dieselbe Aufgabe.",
  early: "Dieser Tag kommt erst noch",
  earlyText: "Seine Aufgabe steht dann hier.",
  none: "Hier gibt es keine Tagesaufgabe",
  noneText: "Kein Spiel auf dieser Website hat eine.",
} satisfies Partly<typeof english>;
