import type { Partly } from "#client/ui/area.ts";
import type english from "../en/rules.ts";

export default {
  rules: {
    goal: {
      title: "Das Ziel",
      text: [
        "Bring deine Kämpfer von deinen Basen zu denen deines Gegenübers. Jeder, der allein auf einer feindlichen Basis steht, verlässt das Spielfeld als Siegkarte. Wer zuerst drei hat, gewinnt.",
      ],
    },
    decks: {
      title: "Decks und Beginn",
      points: [
        "Ein Deck hat genau 30 verschiedene Karten. Etwa 20 Kämpfer und 10 Strategien sind eine gute Mischung.",
        "Clans lassen sich mischen, aber dann muss jeder Kämpfer mehrfarbig sein.",
        "Beide ziehen 7 Karten. Wer das Los gewinnt, bestimmt, wer beginnt. Wer nicht beginnt, zieht eine Karte mehr.",
      ],
    },
    turn: {
      title: "Dein Zug",
      text: [
        "Du hast drei Aktionen, in beliebiger Reihenfolge. Keine Karte gibt es gratis, und du darfst früher aufhören.",
      ],
      points: [
        "Eine Karte ziehen: 1 Aktion.",
        "Einen Kämpfer auf einer leeren Basis einsetzen oder eine Strategie spielen: die Kosten im goldenen Kreis. Ein neuer Kämpfer darf sofort handeln.",
        "Mit einem Kämpfer ein Feld vorrücken: 1 Aktion.",
        "Den Feind auf dem Feld deines Kämpfers angreifen: 1 Aktion.",
      ],
    },
    field: {
      title: "Das Spielfeld",
      text: [
        "Von einer Basis aus nimmt ein Kämpfer die Bahn davor oder eine daneben. Auf ihr bleibt er bis zur feindlichen Basis am Ende. Er geht nie zurück, teilt kein Feld mit einem Freund und überspringt niemanden.",
      ],
    },
    fights: {
      title: "Kämpfe",
      points: [
        "Wer auf einen Feind vorrückt, beginnt einen Kampf und greift gratis an.",
        "Ein Angriff macht so viel Schaden, wie der Kämpfer ANG hat (das Schwert). Schaden bleibt, und ein Kämpfer ohne LP (das Herz) ist besiegt.",
        "Gekämpft wird eins gegen eins, und bis zum Ende des Kampfes rückt keiner der beiden vor.",
        "Ein Kämpfer greift jeden Feind höchstens einmal pro Zug an. Der Gratisangriff zählt mit.",
        "Besiegt dein Angriff oder deine Karte in deinem eigenen Zug einen Feind, ziehst du eine Karte.",
      ],
    },
    reactions: {
      title: "Reaktionen",
      text: [
        "Wird einer deiner Kämpfer angegriffen, darfst du vor dem Schlag eine Karte mit Schild spielen. Ihre Kosten gehen von deinem nächsten Zug ab. Trennt sie die beiden Kämpfer, verfällt der Angriff.",
        "Du wirst immer gefragt, wenn du eine Karte und Aktionen hast, damit das Warten nichts verrät. Mit „Auto-Passen“ geht es schneller.",
      ],
    },
    effects: {
      title: "Harmone-Effekte",
      text: [
        "Ein Zeichen am Effekt eines Kämpfers sagt, wann er wirkt. Ein „Freund“ ist ein anderer deiner Kämpfer. Der „vorderste“ ist seinem Ziel am nächsten; bei Gleichstand zählt der zuerst eingesetzte.",
      ],
    },
    triggers: {
      placed: "wenn er aufs Spielfeld kommt.",
      attacks: "jedes Mal, gleich nach dem Schaden.",
      permanent: "solange er auf dem Spielfeld ist.",
      victory: "wenn er zur Siegkarte wird.",
      eliminated: "wenn er auf die Ablage kommt.",
    },
    rulings: {
      title: "Feinheiten",
      points: [
        "Um eine bewachte Basis wird ganz normal gekämpft: Der Angreifer erobert sie, sobald er dort allein ist.",
        "Dein Zug endet mit deiner letzten Aktion. Spiele Karten mit Kosten 0 also vorher.",
        "Aktionen, die du außerhalb deines Zuges erhältst oder verlierst, zählen für den nächsten. Niemand hat mehr als 6.",
        "Besiegte Kämpfer und ihre Effekte kommen vor den Siegkarten.",
        "Ein leeres Deck beendet die Partie nicht. Kann niemand mehr handeln, gab es 20 Züge lang weder Ziehen noch Besiegte noch Siegkarten, oder sind 300 Züge um, gewinnt, wer mehr Siegkarten hat. Gleichstand ist ein Unentschieden.",
      ],
    },
    cards: {
      title: "Clans und Karten",
      text: [
        "In der Anleitung sind keine Karten abgedruckt, darum wurden die vier Clans und ihre 144 Karten für Tablée erfunden. Wenn du das Spiel besitzt, kannst du für einen privaten Tisch eigene Karten laden.",
      ],
    },
  },
} satisfies Partly<typeof english>;
