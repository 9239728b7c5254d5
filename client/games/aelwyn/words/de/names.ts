import type { Partly } from "#client/ui/area.ts";
import type english from "../en/names.ts";

export default {
  names: {
    hero: {
      tank: "Tank",
      archer: "Schütze",
      healer: "Heiler",
      thief: "Dieb",
      mage: "Magier",
      monk: "Mönch",
    },
    theHero: {
      tank: "der Tank",
      archer: "der Schütze",
      healer: "der Heiler",
      thief: "der Dieb",
      mage: "der Magier",
      monk: "der Mönch",
    },
    power: {
      tank: "Erleidet halben Schaden. Schützt von Kampf aus einen Helden entlang der Pfeile.",
      archer: "Auf Distanz außer Reichweite. Darf einen Schuss für die nächste Runde halten.",
      healer: "Sein Würfel heilt von jedem Feld. Verteilt die Heilung, belebt und erlöst.",
      thief: "Sein Würfel öffnet Truhen von jedem Feld. Legt die Steine.",
      mage: "Verteilt die Mauern entlang der Pfeile.",
      monk: "Nimmt ab 10 Punkten auf Teleport einen zweiten Würfel mit.",
    },
    discipline: {
      fight: "Kampf",
      distance: "Distanz",
      heal: "Heilung",
      chest: "Truhe",
      wall: "Mauer",
      teleport: "Teleport",
    },
    total: { attack: "Angriff", healing: "Heilung", chests: "Truhen", walls: "Mauern" },
    spell: { silence: "Stille", berserk: "Raserei", demon: "Dämon", possession: "Besessenheit" },
    effect: {
      silence: "In dieser Runde kein Chat und kein Zeigen.",
      berserk: "Schaden, der durchkommt, zählt in dieser Runde doppelt.",
      demon: "Jeder Würfel wird blind geworfen, und der Angriff zählt nicht.",
      possession: "Jeder Held im Spiel bekommt eine Tafel. Die blaue bedeutet Verrat.",
    },
    harmless: "An diesem Tisch trifft sie niemanden.",
    pillar: {
      silence: "die Säule der Stille",
      berserk: "die Säule der Raserei",
      demon: "die Säule des Dämons",
      possession: "die Säule der Besessenheit",
      nw: "die weiße Säule im Nordwesten",
      ne: "die weiße Säule im Nordosten",
      se: "die weiße Säule im Südosten",
      sw: "die weiße Säule im Südwesten",
    },
    status: {
      standing: "ungesichert",
      guarded: "mit einem gelben Stein gesichert",
      fallen: "zerstört",
      open: "offen",
      sealed: "mit einem roten Stein versiegelt",
      stirring: "entsiegelt und bis zur nächsten Runde harmlos",
    },
    rock: { red: "ein roter Stein", yellow: "ein gelber Stein", black: "der schwarze Stein" },
    level: { printed: "Klassisch", heroic: "Heroisch", legendary: "Legendär" },
  },
} satisfies Partly<typeof english>;
