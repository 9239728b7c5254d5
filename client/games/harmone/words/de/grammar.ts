import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/grammar.ts";

// Every target is in the accusative, and every effect is worded to take one.

export default {
  cardText: {
    triggers: {
      placed: "Einsatz",
      attacks: "Angriff",
      permanent: "Dauerhaft",
      victory: "Sieg",
      eliminated: "Besiegt",
    },
    keywords: {
      armor: "Rüstung: Angriffe auf ihn machen so viel weniger Schaden.",
      thorns: "Dornen: Wer ihn angreift, erleidet so viel Schaden.",
      charge: "Ansturm: Der Angriff, der einen Kampf beginnt, macht so viel mehr Schaden.",
      stun: "Betäubt: Er kann weder vorrücken noch angreifen, bis der Zug seiner Seite endet.",
      advance:
        "Vorschieben ist gratis, geht nur über leere Felder und nie aus einem Kampf heraus. Ein betäubter Kämpfer bleibt stehen.",
      push: "Ein zurückgestoßener Kämpfer verlässt seinen Kampf und hält vor jedem besetzten Feld.",
    },
    theSame: "ihn",
    targets: {
      self: "diese Karte",
      rival: "den Feind auf seinem Feld",
      allies: "jeden Freund",
      foes: "jeden Feind",
      laneAllies: "jeden Freund seiner Bahn",
      laneFoes: "jeden Feind seiner Bahn",
      leadAlly: "den vordersten Freund",
      leadFoe: "den vordersten Feind",
      chosenAlly: "einen Freund",
      chosenFoe: "einen Feind",
      attacker: "den Angreifer",
      defender: "den Verteidiger",
    },
    effects: {
      damage: (amount, who) => `${amount} Schaden für ${who}`,
      heal: (amount, who) => `heile ${who} um ${amount}`,
      strengthen: (amount, who) => `stärke ${who} um ${amount} ANG`,
      weaken: (amount, who) => `schwäche ${who} um ${amount} ANG`,
      toughen: (amount, who) => `stärke ${who} um ${amount} LP`,
      rouse: (amount, who) => `stärke ${who} in diesem Zug um ${amount} ANG`,
      advance: (amount, who) => `schiebe ${who} ${count(amount, "Feld", "Felder")} vor`,
      push: (amount, who) => `stoße ${who} ${count(amount, "Feld", "Felder")} zurück`,
      stun: (_, who) => `betäube ${who}`,
      recall: (_, who) => `schicke ${who} auf die Hand zurück`,
      eliminate: (_, who) => `besiege ${who}`,
      draw: (amount) => `ziehe ${count(amount, "Karte", "Karten")}`,
      discard: (amount) => `dein Gegenüber legt zufällig ${count(amount, "Karte", "Karten")} ab`,
      recover: (amount) =>
        `hole ${amount > 1 ? `die letzten ${amount}` : "den letzten"} Kämpfer deiner Ablage zurück`,
      hasten: (amount) => `erhalte ${count(amount, "Aktion", "Aktionen")}`,
      hinder: (amount) => `dein Gegenüber verliert ${count(amount, "Aktion", "Aktionen")}`,
      parry: (amount) => `der Angriff macht ${amount} Schaden weniger`,
    },
    stats: { attack: "ANG", hp: "LP", armor: "Rüstung", thorns: "Dornen", charge: "Ansturm" },
    conditions: {
      wounded: (who) => `(solange ${who} verwundet ist)`,
      home: (who) => `(solange ${who} auf deiner Basis steht)`,
      away: (who) => `(solange ${who} hinter der Mitte steht)`,
      trailing: () => "(solange du weniger Siegkarten hast)",
    },
    pronoun: "er",
    and: " und ",
    notItself: " (nicht diesen)",
    otherAllies: {
      allies: "jeden anderen Freund",
      laneAllies: "jeden anderen Freund seiner Bahn",
      chosenAlly: "einen anderen Freund",
    },
    grant: (bonus, who) => `${bonus} für ${who}`,
  },
} satisfies Partly<typeof english>;
