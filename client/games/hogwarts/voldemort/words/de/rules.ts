import type { Partly } from "#client/ui/area.ts";
import { COUNTDOWN_ROUNDS, HEAD_START } from "#shared/games/hogwarts/voldemort/content/limits.ts";
import type english from "../en/rules.ts";

export default {
  rules: {
    goal: {
      title: "Zwei Seiten",
      text: [
        "Eine Person spielt Peter Pettigrew und später Lord Voldemort mit sechs Todessern. Die anderen sind Harry, Ron und Hermine, die gemeinsam gewinnen oder verlieren.",
        "Die Partie endet, wenn Harry und Voldemort sich begegnen. Alles davor entscheidet, wer dafür bereit ist. Die zwei Banner unter dem Plan sagen, was jeder Seite noch fehlt: Tippe auf eins, um zu sehen, wo.",
      ],
    },
    moving: {
      title: "Bewegen",
      points: [
        "Pettigrew beginnt. Er und jeder Todesser werfen einen Würfel, die Helden und Voldemort zwei.",
        "Geh den ganzen Wurf, ohne umzukehren. An jedem Ort mit Namen darfst du früher anhalten.",
        "Heb im Vorbeigehen die Plättchen deiner Seite auf, höchstens zwei pro Zug.",
        "Wo du anhältst, ziehst du die gezeigten Zauber oder Tränke oder erhältst Leben. Ein Gemeinschaftsraum gibt einen Zauber oder einen Trank. Die Felder Buch, Aktion, Ereignis und Duell tun nichts.",
        "Helden auf demselben Feld dürfen einander Plättchen und Karten geben, vor oder nach dem Bewegen.",
      ],
    },
    ritual: {
      title: "Pettigrews Auftrag",
      text: [
        "Pettigrew sammelt diese vier Plättchen und bringt sie zum Quidditch-Feld, von wo es zum Friedhof geht. Bis dahin kämpft niemand.",
      ],
    },
    horcruxes: {
      title: "Die sechs Horkruxe",
      text: [
        "Hält ein Held mit dem Zahn oder dem Schwert auf einem Horkrux, würfelt er gegen die dunkle Seite. Eine höhere Zahl zerstört den Horkrux, und Voldemort verliert 1 Leben. Sonst bleibt der Held dort und versucht es im nächsten Zug wieder.",
        "Das Medaillon liegt im Ministerium: Halte auf einem Turm und nimm dein Flohpulver. Ist es zerstört, kehrst du zum Turm zurück.",
      ],
    },
    rebirth: {
      title: "Die Rückkehr",
      text: [
        "Voldemort tritt an Pettigrews Stelle und stellt sechs Todesser auf Türme. Er legt den Stein der Auferstehung, wohin er will, dann tut Harry dasselbe mit dem Elderstab. Nun braucht Harry den Stein und Voldemort den Stab.",
        "In ihrem Zug würfelt die dunkle Seite für alle ihre Figuren und bewegt jede. Voldemort erhält nie Leben.",
      ],
    },
    fights: {
      title: "Kämpfe",
      points: [
        "Treffen ein Held und ein Todesser aufeinander, müssen sie anhalten und kämpfen. Wer ankommt, greift zuerst an, dann geht es abwechselnd.",
        "Jeder Angriffswürfel, der den Widerstand des Ziels erreicht, trifft. Das Ziel wirft pro Treffer einen Ausweichwürfel.",
        "Eine Angriffskarte ersetzt die Würfel, und niemand kann ihr ausweichen. Beide dürfen je drei Karten spielen.",
        "Ein Todesser ohne Leben scheidet aus. Ein Held kehrt mit 1 Leben zum Start zurück und darf sofort wieder kämpfen.",
        "Voldemort kämpft nur gegen Harry.",
      ],
    },
    meeting: {
      title: "Die letzte Begegnung",
      points: [
        "Hat nur einer der beiden sein Plättchen, gewinnt er.",
        "Haben es beide und ein Horkrux ist übrig, gewinnt Voldemort.",
        "Haben es beide und alle sechs sind zerstört, würfeln beide: Die höhere Zahl gewinnt, bei Gleichstand wird neu gewürfelt.",
        "Hat es keiner, gehen sie aneinander vorbei.",
      ],
    },
    rulings: {
      title: "Feinheiten",
      points: [
        "Ron und Hermine dürfen den Stein tragen, aber er zählt nur in Harrys Hand, und Harry behält ihn. Den Stab kann nur Voldemort nehmen.",
        "Accio ruft weder den Stein noch den Stab. Plättchen geben im Kampf keinen Bonus.",
        "Jede Seite sieht alle eigenen Karten. Der Plan, die Werte der Figuren und die meisten Karten stammen von uns.",
      ],
    },
    house: { title: "Hausregeln" },
    sheets: { title: "Die Figuren" },
    cards: { title: "Zauber und Tränke" },
  },
  readings: {
    corrected: {
      horcruxes: [
        "Zahn und Schwert können an einem fernen Ort liegen. Halte auf einem Turm und gib dein Flohpulver aus, oder für den Friedhof auf dem Quidditch-Feld deinen Portschlüssel: Du holst die Waffe und kommst zurück.",
      ],
      fights: [
        "Bist du dran, würfelst du oder spielst eine Karte, nie beides.",
        "Trifft dich ein Angriff, darfst du vor den Ausweichwürfeln eine Abwehrkarte spielen. Ein Schild stoppt ihn, und eine Heilkarte gibt ihr Leben vorher. Danach bist du trotzdem dran.",
        "Du wirst immer gefragt, egal welche Karten du hast. So erfährt dein Gegenüber nichts.",
      ],
      rulings: [
        "Gereist wird nur für eine Waffe oder das Medaillon. Das letzte Flohpulver der Helden bleibt für das Medaillon, und bei nur einem Helden ist das Schwert zu Fuß erreichbar.",
        "Das Startfeld bietet keinen Schutz.",
      ],
    },
    plain: {
      horcruxes: [],
      fights: ["Vor jedem deiner Angriffe darfst du eine Abwehrkarte spielen."],
      rulings: [
        "Flohpulver führt nur zu einem Horkrux, den du angreifen kannst, und Portschlüssel werden nicht benutzt.",
        "Auf dem Startfeld kämpft niemand, aber es verbirgt Harry nicht vor Voldemort.",
      ],
    },
  },
  houseRules: {
    allHeroes: ["Seid ihr weniger als vier, führt, wer Harry spielt, auch die übrigen Helden."],
    headStart: [
      `Spielen weniger als drei Helden, sind für jeden fehlenden ${HEAD_START.horcruxes} Horkruxe schon zerstört, und die anderen Helden haben ${HEAD_START.life} Leben mehr.`,
    ],
    countdowns: [
      `${COUNTDOWN_ROUNDS} Runden nach dem Fall des letzten Horkruxes kehrt Voldemort trotzdem zurück.`,
      `Sobald Harry den Stein oder Voldemort den Stab hat, begegnen sie sich spätestens nach ${COUNTDOWN_ROUNDS} weiteren Runden.`,
    ],
  },
} satisfies Partly<typeof english>;
