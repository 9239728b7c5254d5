import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/effects.ts";

export default {
  effects: {
    types: {
      grass: "Pflanze",
      fire: "Feuer",
      water: "Wasser",
      lightning: "Elektro",
      psychic: "Psycho",
      fighting: "Kampf",
      darkness: "Finsternis",
      metal: "Metall",
      fairy: "Fee",
      dragon: "Drache",
      colorless: "Farblos",
    },
    coins(coins) {
      if (coins === "untilTails") return "wirf eine Münze, bis Zahl kommt";
      return `wirf ${count(coins, "Münze", "Münzen")}`;
    },
    conditions: {
      heads: "bei Kopf",
      tails: "bei Zahl",
      allHeads: "bei lauter Kopf",
      allTails: "bei lauter Zahl",
      hurt: "wenn es verletzt ist",
      unhurt: "wenn es unverletzt ist",
      partnerHurt: "wenn sein Partner verletzt ist",
      bossHurt: "wenn der Boss verletzt ist",
      bossUnhurt: "wenn der Boss unverletzt ist",
      stayed: "wenn es nicht gerade von der Bank kam",
      cameIn: "wenn es gerade von der Bank kam",
      chosen: "wenn du willst",
    },
    exactly: (heads) => `bei genau ${heads}-mal Kopf`,
    provided: (condition, effects) => `${condition}: ${effects}`,
    counts: {
      heads: "pro Kopf",
      tails: "pro Zahl",
      ownCounters: "pro 10 Schaden auf ihm",
      partnerCounters: "pro 10 Schaden auf seinem Partner",
      bossCounters: "pro 10 Schaden auf dem Boss",
      partner: "bei kampffähigem Partner",
    },
    patients: {
      self: "sich",
      partner: "seinen Partner",
      both: "deine beiden Pokémon",
      active: "dein Aktives Pokémon",
      neediest: "dein stärker verletztes Pokémon",
    },
    effect(effect, patient, alone) {
      switch (effect.kind) {
        case "damage":
          if (effect.amount < 0) return `${-effect.amount} Schaden weniger`;
          return alone ? `${effect.amount} Schaden` : `${effect.amount} Schaden mehr`;
        case "fail":
          return "keine Wirkung";
        case "recoil":
          return `${effect.amount} Schaden an sich selbst`;
        case "benchDamage":
          return `${effect.amount} Schaden an deiner Bank`;
        case "heal":
          if (effect.amount === "all") return `heilt ${patient} ganz`;
          return `heilt ${patient} um ${effect.amount === "dealt" ? "den zugefügten Schaden" : effect.amount}`;
        case "guard":
          return `erleidet im nächsten Bosszug ${effect.amount} weniger`;
        case "shield":
          return "erleidet im nächsten Bosszug keinen Schaden";
        case "weaken":
          return `der Boss macht im nächsten Zug ${effect.amount} weniger`;
        case "charge":
          return `${effect.attack === undefined ? "" : `Attacke ${effect.attack + 1} `}macht im nächsten Zug ${effect.amount} mehr`;
        case "rest":
          return effect.what === "all"
            ? "kann im nächsten Zug nicht angreifen"
            : "im nächsten Zug nicht einsetzbar";
        case "switch":
          return "tauscht den Platz mit seinem Partner";
      }
    },
    passive(passive) {
      const team = "team" in passive && passive.team;
      switch (passive.kind) {
        case "armour":
          return `${team ? "deine beiden Pokémon erleiden" : "erleidet"} vom Boss ${passive.amount} weniger`;
        case "boost":
          return `${team ? "deine beiden Pokémon machen" : "macht"} ${passive.amount} Schaden mehr`;
        case "thorns":
          return `fügt dem Boss ${passive.amount} zu, wenn er es verletzt`;
        case "dodge":
          return "wirft eine Münze, wenn es angegriffen wird: bei Kopf kein Schaden";
        case "sturdy":
          return "übersteht mit vollen KP jeden Treffer und behält 10\u00a0KP";
      }
    },
    mark(mark) {
      switch (mark.kind) {
        case "guard":
          return `Deckung ${mark.amount}`;
        case "shield":
          return "Geschützt";
        case "weaken":
          return `Um ${mark.amount} geschwächt`;
        case "charge":
          return `Geladen +${mark.amount}`;
        case "rest":
          return mark.attack === null ? "Ruht" : "Eine Attacke ruht";
      }
    },
    from: {
      active: "einmal pro Zug, wenn es aktiv ist",
      bench: "einmal pro Zug, von der Bank",
      anywhere: "einmal pro Zug",
    },
    once: (kind) => `einmal ${kind} pro Partie und Paar`,
    range: (min, max, mean) =>
      `${max === null ? `ab ${min}` : `${min} bis ${max}`}, im Schnitt ${mean}`,
  },
} satisfies Partly<typeof english>;
