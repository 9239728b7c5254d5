import type { Partly } from "#client/ui/area.ts";
import { KNOCK_OUT_LIMIT } from "#shared/games/raid/damage.ts";
import type english from "../en/board.ts";

export default {
  hand: {
    hand: "Dein Zug",
    watching: "Was gerade passiert",
    yours: (name) => `Dein Pokémon: ${name}`,
    retreat: "Rückzug",
    bringIn: (name) => `${name} einwechseln`,
    ability: "Fähigkeit",
    chosen: "mit Zusatz",
    left: (hp) => `noch ${hp}\u00a0KP`,
    pass: "Passen",
    cheer: "Jubelkarte ziehen",
    draw: "Bosskarte ziehen",
    endTurn: "Zug des Teams",
    coin: "Münze werfen",
    deal: (damage) => (damage === 0 ? "Kein Schaden" : `${damage} zufügen`),
    withCheers: "mit Jubel",
    dealFirst: (damage, pairs) =>
      pairs === 1 ? `nach ${damage} Schaden` : `nach ${damage} für ${pairs} Paare`,
    wasTotal: (damage, pairs) => `falls ${damage} für ${pairs} Paare galt`,
    erase: "Löschen",
    apply: "Übernehmen",
    bonuses: "Jubel und andere Boni werden für dich addiert.",
    result: {
      damage: "Schaden am Boss",
      recoil: "Schaden an sich selbst",
      benchDamage: "Schaden am Partner",
      heal: "Heilung für sich",
      healPartner: "Heilung für den Partner",
      guard: "Weniger Schaden im nächsten Zug",
    },
  },
  arena: {
    health: "KP des Bosses",
    knockOuts: (down) => `K.o.: ${down} von ${KNOCK_OUT_LIMIT}`,
    limit: (cards) => (cards === 1 ? "1 Karte pro Zug" : `Bis ${cards} Karten/Zug`),
  },
  cardFace: {
    ability: "Fähigkeit",
    manual: "Du gibst das Ergebnis ein.",
    allIgnored: "Ihr Text gilt im Raid nicht.",
    ignored: (text) => `Gilt im Raid nicht: ${text}`,
    atFirst: (damage) => `${damage} im ersten Zug`,
    weakness: "Schwäche",
    resistance: "Resistenz",
  },
  deckCards: { again: "Noch eine", stop: "Stopp", limit: "Limit" },
  mats: {
    aim: (who) => `Jubel für ${who}`,
    knockOut: (who) => `${who} kampfunfähig machen`,
    threat: (damage) => `gleich ${damage} Schaden`,
    callKnockOut: "K.o.?",
    double: "Schaden ×2",
    spent: (kind) => `${kind} benutzt`,
  },
  playedCards: {
    played: "Die Karten des Bosses",
    inPlay: "Karten im Spiel",
    enlarge: "Karten im Spiel vergrößern",
  },
  ploys: {
    title: "Die Manöver des Bosses",
    now: "Diese Runde",
    next: "Nächste Runde",
    soon: "Dann",
    toBreak: (damage) => `noch ${damage}`,
    broken: "Gestoppt!",
    safe: "Sein Schlag bleibt aus.",
  },
} satisfies Partly<typeof english>;
