import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import { LATE_SEAT_POINTS, SHORT_TEAM_POINTS } from "#shared/games/hogwarts/year/head-start.ts";
import { LENIENT_LIFE, LIFE_LIMIT } from "#shared/games/hogwarts/year/options.ts";
import type english from "../en/rules.ts";

export default {
  kindNames: { tower: "Turm", classroom: "Klassenzimmer", "common-room": "Gemeinschaftsraum" },
  rulesText: {
    goal: {
      title: "Hol den Hauspokal",
      text: [
        "Du gehst in Hogwarts zur Schule. Punkte gibt es für geheime Missionen (40 bis 300), Quidditch (40), Prüfungen (5 bis 20) und Aktionskarten.",
        "Du beginnst mit fünf Missionen (drei bei mehr als sechs Personen), den Karten deiner Figur, einem Portschlüssel und Flohpulver. Jede Figur hat eine Fähigkeit zum Gehen und eine zum Kämpfen.",
      ],
    },
    moving: {
      title: "Dein Zug",
      text: [
        "Wirf zwei Würfel und geh so weit, ohne umzukehren. Jedes Feld, auf dem du anhalten kannst, leuchtet: Tippe einmal darauf, um den Weg zu sehen, und noch mal, um zu gehen.",
      ],
      points: [
        "An jedem Ort mit Namen und auf jedem Turm darfst du früher anhalten. Es wirkt das Feld, auf dem du anhältst.",
        "Unterwegs hebst du höchstens zwei Gegenstände auf. Du trägst sechs; danach musst du tauschen.",
        "Eine andere Figur auf deinem Weg hält dich auf, und ihr kämpft. Danach habt ihr zwei Runden lang Frieden.",
        "Beide Enden eines Geheimgangs tragen denselben Buchstaben. Gang C kostet einen Schritt, die anderen sind gratis.",
        "Von einem Turm bringt dich Flohpulver an einen fernen Ort und zurück. Zum Friedhof geht es per Portschlüssel, vom Quidditch-Feld.",
        "Accio, Alohomora und Obliviate spielst du vor dem Würfeln.",
      ],
    },
    missions: {
      title: "Missionen",
      text: [
        "Sammle die Gegenstände der Mission (auf dem Plan rot umringt), halte an ihrem Ort (der rote Wimpel) und besiege ihren Gegner. Tippe auf eine Mission, um zu sehen, was noch fehlt. Fehlt nichts mehr, zeigt eine rote Nadel am Rand des Plans den Weg.",
        "Gewinnst du, bekommst du ihre Punkte und legst ihre Gegenstände an ferne Orte zurück. Verlierst oder fliehst du, kommst du mit 6 Leben in den Tropfenden Kessel und verlierst deine Zauber und Tränke. Gegenstände und Plättchen behältst du.",
      ],
    },
    fights: {
      title: "Kämpfe",
      text: [
        "Bist du dran, greifst du mit einer Angriffskarte oder deinen Würfeln an: Jeder Würfel, der den Widerstand des Gegners erreicht, nimmt 1 Leben. Gegen den Gegner einer Mission oder eine Duellkarte darfst du vorher eine Abwehrkarte spielen.",
      ],
      points: [
        "Der Gegner einer Mission oder Duellkarte schlägt bei jedem deiner Angriffe zu, selbst im Fallen: Du musst stehen bleiben. In der Unterstufe darfst du fünf Karten spielen, nach den Erwachsenenregeln drei.",
        "Gewinnst du ein Duell, ziehst du einen Zauber, einen Trank und ein Buch. Fällst du auf 1 Leben, legst du drei Karten ab.",
        "Untereinander werft ihr in der Unterstufe je einen Würfel, ohne Karten. Wer zwei Würfe verliert, gibt einen Gegenstand, ein Plättchen oder eine Karte ab; wer gewinnt, sucht aus.",
        "Nach den Erwachsenenregeln greift ihr abwechselnd an, mit höchstens einem Zauber und einem Trank. Wer auf 1 Leben fällt, gibt zwei Gegenstände, zwei Karten oder ein Plättchen ab.",
      ],
    },
    adult: {
      title: "Erwachsenenregeln",
      points: [
        "Eine Mission verlangt auch Zauber und Tränke. Sie werden beim Start verbraucht, und du darfst sie über das Limit hinaus spielen.",
        "Um das Jahr zu beenden, musst du einmal Quidditch gespielt haben.",
        "Sechs Todesser bewachen Türme und halten alle auf. Ein Sieg bringt 20 Punkte; eine Niederlage kostet so viel wie eine gescheiterte Mission.",
        "Mit Ausweichwürfeln würfelst du für jeden Treffer: 1 oder 2 kostet 2 Leben, 3 bis 5 kostet 1, und eine 6 kostet den Angreifer 1.",
      ],
    },
    teams: {
      title: "Im Team oder allein",
      points: [
        "Ein Team teilt Missionen und Punkte, sieht die Karten der anderen, legt Gegenstände und Karten zusammen und kämpft nie untereinander. Teams spielen nach den Erwachsenenregeln.",
        "Das ganze Team muss am Ort der Mission sein. Wer zuerst ankommt, wartet, auch an fernen Orten, oder gibt das Warten auf.",
        "Das Leben des Gegners wird mit der Größe des Teams malgenommen. Alle greifen reihum an, stecken seinen Schlag ein und dürfen zwei Karten spielen. Steht am Ende noch jemand, ist die Mission erfüllt.",
        "Allein gibt es keine Todesser, du darfst im Kampf einer Mission zwei Karten spielen, und bei 0 Leben ist das Jahr verloren. Dieser Browser merkt sich deinen Rekord in Runden.",
      ],
    },
    rulings: {
      title: "Feinheiten",
      points: [
        "Schüler, auch die auf Duellkarten, bringen niemanden unter 1 Leben. Wer nach den Erwachsenenregeln mit 1 Leben antritt, verliert beim ersten Treffer.",
        "Ein besonderer Gegenstand wirkt einmal, mit seiner Kraft oder für eine Mission, und kommt dann zurück in die Winkelgasse.",
        "Wer keine Mission mehr hat, zieht eine neue. Punkte fallen nie unter 0.",
        "Kannst du im Quidditch niemanden herausfordern, übernimmt das Spiel die andere Seite.",
        "Der Plan, die Figuren, die Missionen und die Karten stammen von uns, bis auf die Angaben der Anleitung.",
      ],
    },
    cards: {
      title: "Die Karten",
      label: "Zeigen",
      decks: {
        mission: "Missionen",
        spell: "Zauber",
        potion: "Tränke",
        book: "Bücher",
        action: "Aktionen",
        event: "Ereignisse",
        duel: "Duelle",
        object: "Gegenstände",
        sheet: "Figuren",
      },
    },
  },
  readings: {
    close: {
      moving: [
        "Auch auf dem Startfeld trefft ihr aufeinander, sobald ihr es einmal verlassen habt.",
      ],
      fights: [
        "Eine Abwehrkarte kann auf einen Angriff antworten: Ein Schild stoppt ihn, und eine Heilung kommt vor der Wunde. Sie zählt zu deinem Limit. Gegen den Gegner einer Mission oder eine Duellkarte wirst du gefragt, wenn ein Schlag dich besiegen würde.",
        "Untereinander und gegen Todesser heißt es Würfel oder Karte: Jede Karte, die du spielst, wenn du dran bist, ersetzt deinen Wurf.",
      ],
      adult: ["Dein nächster Gegner zur Rechten wählt, gegen welchen Todesser du kämpfst."],
      teams: ["Alle im Team bekommen Missionen, und das Team legt sie zusammen."],
    },
    loose: {
      moving: ["Auf dem Startfeld kämpft niemand."],
      fights: [
        "Auch untereinander und gegen Todesser darfst du vor deinem Angriff eine Abwehrkarte spielen.",
      ],
      adult: [],
      teams: ["Ein Team bekommt einen gemeinsamen Satz Missionen."],
    },
  },
  tableRules: {
    end: (missions, points) =>
      `Das Jahr endet, wenn jemand ${count(missions, "Mission", "Missionen")} und mehr als ${points} Punkte hat. Die meisten Punkte gewinnen; bei Gleichstand wird der Sieg geteilt.`,
    house: "Hausregeln",
    note: "Sie stehen nicht in der Anleitung. „Original“ spielt ohne sie.",
    evenChances: ({ length }) =>
      `Gleiche Chancen: Die letzte Runde wird zu Ende gespielt. Der vierte Platz startet mit ${LATE_SEAT_POINTS} Punkten, jeder spätere mit ${LATE_SEAT_POINTS} mehr. Ein Team mit einer Person weniger startet mit ${SHORT_TEAM_POINTS[length]}.`,
    lifeLimit: `Felder und Ereignisse heben dein Leben nie über ${LIFE_LIMIT}. Was du im Kampf spielst, kann das.`,
    lenient: `Milde Kämpfe: Du startest mit ${LENIENT_LIFE} Leben mehr und hast nach einer Niederlage ${LENIENT_LIFE} mehr. Gegen den Gegner einer Mission, eine Duellkarte oder einen Todesser zu verlieren kostet keine Karten.`,
  },
} satisfies Partly<typeof english>;
