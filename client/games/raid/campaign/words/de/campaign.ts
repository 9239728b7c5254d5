import type { Partly } from "#client/ui/area.ts";
import type english from "../en/campaign.ts";

export default {
  title: "Raid-Kampagne",
  pitch: "Acht Bosse, jeder mit einem eigenen Trick. Jeder Sieg bringt neue Wesen in dein Team.",
  champion: "Der letzte Boss ist gefallen. Du bist Champ des Stadions!",
  fight: (place, name) => `Kampagne, Boss ${place}: ${name}`,
  difficulty: ["Sanft", "Leicht", "Mittel", "Knifflig", "Zäh", "Schwer", "Schwerer", "Sehr schwer"],
  locked: "Gesperrt",
  beatFirst: (name) => `Besiege zuerst ${name}.`,
  stars: (stars, most) => `${stars} von ${most} Sternen`,
  starsHint: "Drei Sterne für einen Sieg ohne K.o., zwei mit nur einem.",
  trick: "Der Trick",
  tricks: {
    gloopking: "Er zeigt, welches Paar er plattmacht: Schick dort das robustere Wesen nach vorn.",
    clatterclaw: "Die Welle trifft alle vorn: Setz Verletzte vor jedem Rundschlag auf die Bank.",
    thornjack:
      "Wer stark angreift, sticht sich: Nimm kleine Attacken, solange die Stacheln draußen sind.",
    undermole: "Er gräbt unter der Bank: Hol Verletzte vor einem Tiefschlag nach vorn.",
    frostusk: "Holt es aus, vergiss Heilung und Deckung: Schlagt alle voll zu, dann stolpert es.",
    silkshade: "Große Attacken verpuffen am Kokon: Nutze diese Runden für Heilung und Deckung.",
    dunecoil: "Wer stehen bleibt, versinkt: Im Treibsand erst der Rückzug, dann der Angriff.",
    eclipsar: "Die Finsternis sucht in jedem Paar das Wesen mit mehr KP: Versteck es auf der Bank.",
  },
  order: "Die Manöver, immer in dieser Reihenfolge",
  prizes: "Zu gewinnen",
  won: "Gewonnen",
  joined: "Für die nächsten Kämpfe neu in deinem Team:",
  lastPrize: "Gewinne, und du bist Champ des Stadions.",
  alone: "Allein kämpfen",
  inRoom: "In einem Raum",
  whichRoom: "Welcher Raum?",
  newRoom: "Ein neuer Raum",
  creatures: (won, all) => `Deine Wesen: ${won} von ${all}`,
  from: (name) => `Besiege ${name}`,
  next: "Nächster Boss",
  back: "Kampagne",
  uncounted:
    "Pfeift die Spielleitung oder spielst du eigene Karten, zählt der Raid nicht für die Kampagne.",
  boss: "Boss der Kampagne",
} satisfies Partly<typeof english>;
