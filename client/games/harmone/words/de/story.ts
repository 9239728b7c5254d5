import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/story.ts";

export default {
  ending: {
    endings: {
      victories: "Drei Kämpfer haben die feindlichen Basen erreicht.",
      exhausted: "Niemand konnte mehr handeln, also wurden die Siegkarten gezählt.",
      stalled: "20 Züge lang passierte nichts, also wurden die Siegkarten gezählt.",
      turn_limit: "Nach 300 Zügen wurden die Siegkarten gezählt.",
    },
    resigned: (name) => `${name} hat aufgegeben.`,
    victories: (cards) => count(cards, "Siegkarte", "Siegkarten"),
    turns: "Gespielte Züge",
  },
  story: {
    ready: (name) => `${name} hat ein Deck gewählt.`,
    tossed: (name) => `${name} gewinnt das Los.`,
    turn: (name, actions) => `${name} ist dran, mit ${count(actions, "Aktion", "Aktionen")}.`,
    aCard: "eine Karte",
    drew: (name, card) => `${name} zieht ${card}.`,
    drewBonus: (name, card) => `${name} zieht ${card} für den besiegten Feind.`,
    passed: (name) => `${name} reagiert nicht.`,
    gains: (name, amount) => `${name} erhält ${count(amount, "Aktion", "Aktionen")}.`,
    loses: (name, amount) => `${name} verliert ${count(amount, "Aktion", "Aktionen")}.`,
    parried: (name, amount) => `${name} pariert ${amount} Schaden.`,
    placed: (name, card) => `${name} setzt ${card} ein.`,
    played: (name, card, text) => `${name} spielt ${card}: ${text}`,
    discarded: (name, card) => `${name} legt ${card} ab.`,
    recovered: (name, card) => `${name} holt ${card} zurück.`,
    moved: (fighter, where) => `${fighter} rückt vor: ${where}.`,
    pushed: (fighter, where) => `${fighter} wird zurückgestoßen: ${where}.`,
    attacked: (fighter, foe) => `${fighter} greift ${foe} an.`,
    triggered: (fighter, text) => `Effekt von ${fighter}: ${text}`,
    damaged: (fighter, amount) => `${fighter} erleidet ${amount} Schaden.`,
    healed: (fighter, amount) => `${fighter} heilt ${amount} Schaden.`,
    changed: (fighter, amount, stat) =>
      `${fighter} ${amount < 0 ? "verliert" : "erhält"} ${Math.abs(amount)} ${stat}.`,
    stats: { attack: "ANG", hp: "LP", roused: "ANG für diesen Zug" },
    foiled: (fighter) => `Der Angriff von ${fighter} geht ins Leere.`,
    stunned: (fighter) => `${fighter} ist betäubt.`,
    recalled: (fighter) => `${fighter} kehrt auf die Hand zurück.`,
    eliminated: (fighter) => `${fighter} ist besiegt.`,
    scored: (fighter) => `${fighter} wird zur Siegkarte!`,
  },
} satisfies Partly<typeof english>;
