import type { Partly } from "#client/ui/area.ts";
import type english from "../en/rules.ts";

export default {
  rules: {
    goal: {
      title: "Das Ziel",
      text: [
        "Vier Pokémon-Paare verbünden sich gegen einen riesigen Boss. Ihr gewinnt alle, wenn euer Schaden seine KP erreicht. Beim vierten K.o. verliert ihr alle.",
        "Seid ihr weniger als vier, spielen manche mehrere Paare.",
      ],
    },
    teams: {
      title: "Teams und Level",
      text: [
        "Jedes Paar hat ein Aktives Pokémon, das kämpft, und eins auf der Bank. Nehmt von jedem Paar den höchsten gedruckten Schaden und addiert die vier Zahlen: Das ergibt das Level des Bosses.",
      ],
      points: [
        "Unter 400: Level 1. Unter 250 ist der Raid schwer zu gewinnen.",
        "Von 400 bis 590: Level 2.",
        "Ab 600: Level 3.",
      ],
    },
    roster:
      "In der Kampagne wählst du aus den Wesen, die du vor diesem Boss gewonnen hast, jedes nur für ein Paar.",
    drawn: "Kein Manöver kommt in drei Runden zweimal.",
    inOrder: "Ein Boss der Kampagne spielt seine Manöver immer in derselben Reihenfolge.",
    ignoreText:
      "An diesem Tisch zählen nur die gedruckten Zahlen: Texte und Fähigkeiten tun nichts.",
    fixedLevel: (level) => `An diesem Tisch gilt Level ${level}, egal bei welcher Summe.`,
    ploys: {
      title: "Die Manöver des Bosses (Hausregel)",
      text: [
        "Die Anleitung kennt keine Manöver. Mit dieser Hausregel kündigt der Boss zu Beginn jeder Runde eins an und zeigt auch das nächste. Glutdrako und Moosmotte haben dann eigene Werte.",
      ],
      points: [
        "Der Schlag eines Manövers fällt zu Beginn des Bosszugs, vor den Karten, und trifft, wer dann dort steht.",
        "Deckung und Panzerung mildern einen Schlag, aber weder Stacheln noch Treibsand.",
        "Ein Schlag verschont ein Pokémon, das gerade von einem K.o. zurück ist.",
      ],
    },
    turn: {
      title: "Der Zug des Teams",
      text: [
        "Die Paare spielen der Reihe nach, von 1 bis 4. Es gibt keine Energie: Jede Attacke ist gratis.",
      ],
      points: [
        "Du darfst dich zurückziehen: Deine zwei Pokémon tauschen die Plätze und behalten ihren Schaden.",
        "Du darfst jede Fähigkeit einmal einsetzen.",
        "Dann greifst du an. Was der Text verlangt, wird getan, wenn es geht, und sonst ignoriert.",
        "Ein Paar hat eine GX-Attacke für die ganze Partie.",
      ],
    },
    boss: {
      title: "Der Zug des Bosses",
      text: [
        "Eine Karte wird gezogen: Sie nennt eine Attacke und das Paar, dessen Aktives Pokémon sie trifft. Steht „Noch eine“ darauf, folgt die nächste, bis zum Limit des Bosses.",
        "Mit der Option Schwäche erleidet ein Pokémon mit Schwäche gegen den Typ des Bosses doppelten Schaden, eins mit Resistenz weniger.",
      ],
    },
    cheers: {
      title: "K.o. und Jubel",
      text: [
        "Erreicht der Schaden eines Pokémon seine KP, ist es kampfunfähig (K.o.) und kann nicht angegriffen werden. Zu Beginn des nächsten Teamzugs zieht es eine Jubelkarte; mehr tut sein Paar nicht. Am Ende dieses Zuges kommt es unverletzt zurück.",
      ],
    },
    rulings: {
      title: "Feinheiten",
      points: [
        "Der K.o.-Zähler sinkt nie. Beim vierten ist sofort verloren, selbst durch die Attacke, die gewonnen hätte.",
        "Eine Karte, die auf ein kampfunfähiges Pokémon zielt, wird ersetzt und zählt nicht zum Limit. Ein leeres Deck wird neu gemischt.",
        "Wird ein Pokémon im Zug des Teams kampfunfähig, ob aktiv oder auf der Bank, jubelt es im nächsten.",
        "Der Boss hat keine Schwäche, Resistenz oder Rückzugskosten und erleidet keine Speziellen Zustände.",
        "Schaden an der Bank und „deine Pokémon“ auf einer Karte meinen nur dein eigenes Paar.",
        "Ein anhaltender Effekt endet, wenn sein Pokémon die Aktive Position verlässt.",
        "Wer eine Jubelkarte zieht, wählt, wer sie bekommt. Die 50 mehr zählen vor dem Verdoppeln.",
        "Ein Paar passt nur, wenn es nicht angreifen kann.",
      ],
    },
    cards: {
      title: "Die Karten",
      text: [
        "Die ersten drei Karten nennt die Anleitung. Die Übungswesen stammen von uns. Die Werte von Kamalm als Boss und die der zwei Decks haben wir aus zweiter Hand.",
      ],
    },
  },
} satisfies Partly<typeof english>;
