import type { Partly } from "#client/ui/area.ts";
import type english from "../en/rules.ts";

export default {
  rules: {
    match: {
      title: "Ein Quidditch-Spiel",
      text: [
        "Ein Spiel hat zwei Phasen. Wirf zuerst zwei Tore; für jedes ziehst du eine Karte. Dann fliegt dein Sucher ums Spielfeld: Wer den Goldenen Schnatz fängt, gewinnt.",
        "Jedes Team hat einen Hüter (große Handschuhe), zwei Treiber (Schläger) und drei Jäger (nach vorn gebeugt). Der rote Ball ist der Quaffel, die schwarzen sind Klatscher.",
      ],
    },
    placing: {
      title: "Die Aufstellung",
      text: [
        "Beide Seiten stellen nacheinander ihr Team auf oder behalten die übliche Aufstellung. Dann würfeln beide, und die höhere Zahl beginnt.",
      ],
      points: [
        "Der Hüter: auf einem der drei Torringe.",
        "Die zwei Treiber: auf der hellen Linie vor den Ringen.",
        "Die drei Jäger: in den nächsten zwei Reihen.",
      ],
    },
    fixed: {
      title: "Die Aufstellung",
      text: [
        "An diesem Tisch beginnen beide Teams wie im Bild. Beide würfeln, und die höhere Zahl beginnt.",
      ],
    },
    goals: {
      title: "Erste Phase: zwei Tore",
      text: [
        "Zwei Würfel geben dir die Aktionen für deinen Zug. Verteile sie beliebig auf deine Figuren.",
      ],
      points: [
        "Fliegen: eine Aktion pro Feld, um Gegner herum. Ein Jäger nimmt einen freien Quaffel unterwegs auf. Der Hüter bleibt in seinem Torraum, und niemand sonst darf hinein.",
        "Passen: eine Aktion pro Feld zwischen dem Quaffel und einem deiner Jäger. Tippe auf diesen Jäger, dann auf „Pass hierher“.",
        "Abjagen: Flieg mit einem Jäger durch den Jäger mit dem Quaffel auf ein leeres Feld, für eine Aktion mehr.",
        "Torwurf: eine Aktion, von der hellen Linie vor den Ringen. Beide würfeln, und der Hüter hält bei gleicher oder höherer Zahl. Danach hat er den Quaffel.",
        "Klatscher: Landet ein Treiber darauf, schlägt er ihn geradeaus, einen Würfelwurf weit. Ein Gegner im Weg würfelt und ist bei 1, 2 oder 3 raus.",
        "Ist der Hüter raus, trifft jeder Wurf. Auch wer alle drei Jäger vom Besen holt, gewinnt diese Phase.",
      ],
    },
    race: {
      title: "Zweite Phase: der Schnatz",
      text: [
        "Wer die erste Phase gewonnen hat, würfelt zuerst. Dein Sucher fliegt so weit, wie zwei Würfel zeigen, dann darfst du eine Karte spielen. Wer die Runde von 24 Feldern zuerst schafft, gewinnt.",
      ],
    },
    rulings: {
      title: "Quidditch-Feinheiten",
      points: [
        "Eine Figur darf über das eigene Team hinwegfliegen, aber nicht auf dessen Feldern halten.",
        "Hat der Hüter den Quaffel am Ende des eigenen Zuges noch, kommt der Ball auf die Wurflinie. Ebenso ein Klatscher, der im Torraum liegen bleibt.",
        "Ein Klatscher fliegt am eigenen Team und an allen vorbei, die ausweichen. Er bleibt liegen, wo er jemanden vom Besen holt.",
        "Ein Treiber darf nicht auf dem freien Quaffel halten. Einem Hüter jagt niemand den Quaffel ab.",
        "Die Zahlen auf den Karten und alle Karten bis auf drei stammen von uns.",
      ],
    },
  },
} satisfies Partly<typeof english>;
