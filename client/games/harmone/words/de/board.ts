import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/board.ts";

const actions = (number: number): string => count(number, "Aktion", "Aktionen");
const cards = (number: number): string => count(number, "Karte", "Karten");

export default {
  board: {
    field: "Das Spielfeld",
    hand: "Deine Hand",
    marks: {
      place: (where) => `Einsetzen: ${where}`,
      move: (where, cost) => `Vorrücken: ${where} (${actions(cost)})`,
      score: (where, cost) => `Erobern: ${where} (${actions(cost)})`,
      attack: (foe, damage, cost) => `${foe} mit ${damage} Schaden angreifen (${actions(cost)})`,
      lethal: "das reicht zum Besiegen",
      target: (name, where) => `Auf ${name} zielen, ${where}`,
    },
    hints: {
      act: "Tippe auf eine leuchtende Karte, dann aufs Ziel.",
      draw: "Tippe zum Ziehen auf dein Deck.",
      end: "Beende deinen Zug.",
      watch: "Tippe auf eine Karte, um sie zu lesen.",
      base: "Tippe auf eine freie Basis.",
      target: "Tippe auf das Ziel.",
      square: "Tippe auf ein leuchtendes Feld.",
      fight: "Tippe zum Angriff auf den Feind.",
      react: "Spiele eine Karte oder passe.",
      noReaction: "Du hast keine spielbare Reaktion.",
    },
    attack: (attacker, foe, damage) => `${attacker} greift ${foe} mit ${damage} an.`,
    aid: {
      draw: "Karte ziehen",
      play: "Kämpfer einsetzen oder Strategie spielen",
      move: "Ein Feld vorrücken",
      attack: "Angreifen; zu Kampfbeginn gratis",
      cost: "ihre Kosten",
      one: "1 Aktion",
    },
    yourTurn: "Du bist dran",
    shown: { played: "Gespielt", discarded: "Abgelegt", recovered: "Zurückgeholt" },
    parried: (damage) => `${damage} pariert`,
    play: "Spielen",
    end: "Fertig",
    pass: "Passen",
    first: "Ich beginne",
    second: "Nicht ich: +1 Karte",
    draw: (left) => `Karte ziehen (noch ${left})`,
    drawShort: "Ziehen",
    deck: (left) => `Deck: ${cards(left)}`,
    held: (held) => `Hand: ${cards(held)}`,
    discards: (name, held) => `Ablage von ${name}: ${cards(held)}`,
    victories: (name, won) => `Siegkarten von ${name}: ${won} von 3`,
    actions: (left) => `Noch ${actions(left)}`,
    nextActions: (left) => `${actions(left)} im nächsten Zug`,
    nothing: "Hier liegt noch keine Karte.",
    quiet: (left) => `Wenn nichts passiert, endet die Partie in ${count(left, "Zug", "Zügen")}.`,
    waiting: "Die Decks werden geheim gewählt.",
    passing: {
      title: "Auto-Passen",
      states: { never: "aus", empty: "teils", always: "an" },
      question: "Wenn einer meiner Kämpfer angegriffen wird",
      never: "Immer fragen",
      empty: "Passen, wenn ich keine Reaktion habe",
      always: "Immer passen",
      hints: {
        never: "Dein Gegenüber merkt nicht, ob du eine Reaktion hast.",
        empty: "Schneller, aber wenn du doch überlegst, ahnt dein Gegenüber, warum.",
        always: "Am schnellsten, aber du spielst nie eine Reaktion.",
      },
    },
  },
} satisfies Partly<typeof english>;
