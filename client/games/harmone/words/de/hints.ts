import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/hints.ts";

export default {
  advice: {
    starter: (name) => `Nimm das Deck „${name}“.`,
    first: "Mach den ersten Zug.",
    second: "Lass den Vortritt und nimm eine Karte mehr.",
    draw: "Ziehe eine Karte.",
    place: (card, where) => `Setze ${card} ein: ${where}.`,
    play: (card) => `Spiele ${card}.`,
    aim: (foe) => `Ziele damit auf ${foe}.`,
    move: (card, where) => `Rücke mit ${card} vor: ${where}.`,
    attack: (card) => `Greife mit ${card} an.`,
    end: "Beende deinen Zug.",
    pass: "Passe.",
  },
  reasons: {
    starter: (fighters, strategies) =>
      `Es ist spielbereit, mit ${count(fighters, "Kämpfer", "Kämpfern")} und ${count(strategies, "Strategie", "Strategien")}.`,
    first: "Du hast drei Aktionen, bevor ein Feind auf dem Spielfeld steht.",
    second: "Sonst kostet dich eine Karte eine Aktion.",
    draw: (held) => `Karten gibt es nicht gratis, und du hast ${count(held, "Karte", "Karten")}.`,
    wins: "Das ist deine dritte Siegkarte: Du gewinnst!",
    scores: (card) => `${card} wird zur Siegkarte.`,
    eliminates: (foes) => `Das besiegt ${foes}.`,
    unless: "Nur eine Reaktion kann das verhindern.",
    saves: (card) => `Sonst wird ${card} besiegt.`,
    guards: (foe) => `Das versperrt die Bahn, auf der ${foe} läuft.`,
    body: (figures) => `Das bringt ${figures} aufs Spielfeld.`,
    engages: "Wer in einen Feind läuft, greift gratis an.",
    wounds: (foe, left) => `Danach hat ${foe} noch ${left} LP.`,
    runs: (left) => `Dann nur noch ${count(left, "Feld", "Felder")} bis zur feindlichen Basis.`,
    stuck: "Sonst lässt sich nichts spielen.",
    end: "Keine übrige Aktion würde deine Lage verbessern.",
    noReaction: "Du hast keine Reaktion, die du spielen kannst.",
    pass: "Eine Reaktion bringt hier zu wenig: Heb sie für einen schlimmeren Angriff auf.",
  },
} satisfies Partly<typeof english>;
