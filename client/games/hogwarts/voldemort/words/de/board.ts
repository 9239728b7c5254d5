import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/board.ts";

export default {
  faces: {
    horcrux:
      "Ein Horkrux. Ein Held mit Waffe zerstört ihn, wenn er höher würfelt als die dunkle Seite.",
    weapon: "Wer diese Waffe trägt, kann Horkruxe zerstören und behält sie.",
    ritual: "Eines der vier Plättchen, die Pettigrew zum Quidditch-Feld bringen muss.",
    stone: "Harry muss ihn haben, wenn er Voldemort begegnet.",
    wand: "Voldemort muss ihn haben, wenn er Harry begegnet.",
    summon:
      "Vor dem Würfeln: Nimm ein Plättchen deiner Seite. Nicht Stein oder Stab, und keins von fernen Orten.",
    floo: "Halte auf einem Turm: Es bringt dich zu einer fernen Waffe oder, mit Waffe, zum Medaillon.",
    portkey: "Halte auf dem Quidditch-Feld: Er bringt dich zur Waffe auf dem Friedhof.",
  },
  fight: {
    fight: "Bei 0 Leben verlierst du",
    hits: (face, left) =>
      `Jeder Würfel ab ${face} trifft. Noch ${count(left, "Karte", "Karten")} erlaubt.`,
    dodges: ["−2 Leben", "−1 Leben", "−1 für Angreifer"],
    dodge: "Dann ein Ausweichwürfel pro Treffer",
    duel: "Der letzte Kampf",
    higher: "Die höhere Zahl gewinnt die Partie. Bei Gleichstand wird neu gewürfelt.",
  },
  prompt: {
    walk: "Los",
    hide: "Hier",
    post: "Fertig",
    pick: "Tippe auf ein leuchtendes Feld oder die Pfeile.",
    otherWay: "Anderer Weg",
    take: "Aufheben",
    answer: "Wehre mit einer leuchtenden Karte ab. Du bleibst dran.",
    noAnswer: "Du hast keine Abwehrkarte. Das weiß nur deine Seite.",
    suffer: "Einstecken",
    dodge: "Ausweichen",
    stakes: (odds) =>
      `Zu ${odds} würfelst du höher als die dunkle Seite. Sonst bleibst du und versuchst es im nächsten Zug.`,
  },
  serves: "Hilft deiner Aufgabe",
  lacks: {
    life: "Du hast wenig Leben. Halte auf Herzen oder im Krankenflügel.",
    locket: "Das Medaillon liegt weit weg. Halte auf einem Turm: Dein Flohpulver führt dorthin.",
    weapon:
      "Für das Medaillon brauchst du Flohpulver und eine Waffe. Finde eine oder lass dir eine geben.",
    floo: (heroes) => `Du hast kein Flohpulver für das Medaillon. Wer welches hat: ${heroes}.`,
  },
  roster: { pawns: "Deine Figuren", all: "Alle annehmen", fights: "Greift an" },
  hands: { hands: "Die Karten deiner Seite", play: "Spielen", give: (to) => `An ${to} geben` },
  questions: {
    choose: "Wähle deine Figur",
    dark: "Allein gegen alle: Hol Voldemort zurück und jag dann Harry.",
    heroes: "Gemeinsam: Zerstört die sechs Horkruxe und stellt euch Voldemort.",
    aim: "Wähle das Ziel der Karte",
  },
  quests: "erledigt",
} satisfies Partly<typeof english>;
