import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import { LAP } from "#shared/games/hogwarts/quidditch/match.ts";
import type english from "../en/board.ts";

const actions = (number: number): string => count(number, "Aktion", "Aktionen");

export default {
  cards: {
    ahead: (far) =>
      `Dein Sucher fliegt ${far === "die" ? "einen Würfelwurf" : count(far, "Feld", "Felder")} vor.`,
    back: (far) =>
      `Der andere Sucher fällt ${far === "die" ? "einen Würfelwurf" : count(far, "Feld", "Felder")} zurück.`,
  },
  game: {
    choose: "Wähle dein Haus.",
    choosing: (name) => `${name} wählt ein Haus.`,
    chose: (name, house) => `${name} spielt für ${house}.`,
    pick: (house) => `Spiele für ${house}.`,
    alike: "Die vier Häuser spielen gleich: Nur die Farben sind anders.",
    lining: "Die Teams sind noch nicht auf dem Spielfeld.",
    taken: "Dieses Haus ist vergeben.",
    cards: (cards) => count(cards, "Karte", "Karten"),
    snitch: (name) => `${name} hat den Goldenen Schnatz gefangen.`,
    resigned: "Das andere Team hat das Spielfeld verlassen.",
    line: (goals, flown) => `${count(goals, "Tor", "Tore")}, ${flown} von ${LAP} Feldern`,
  },
  bench: {
    hand: "Deine Karten",
    ready: "Bereit",
    usual: "Wie üblich",
    place: "Umstellen: Tippe auf eine Figur, dann aufs Feld.",
    shoot: "Torwurf",
    pass: (cost) => `Pass hierher (${cost})`,
    rest: "Zug beenden",
    forgo: "Deine übrigen Aktionen verfallen dann.",
    dash: "Würfeln",
    boost: "Karte spielen",
    later: "Karten spielst du im Rennen, nach dem Würfeln.",
    keeper: "Hüter: hält Würfe und passt zu einem Jäger.",
    beater: "Treiber: fliegt zum schwarzen Klatscher und schlägt ihn.",
    chaser: "Jäger: holt den roten Quaffel und wirft Tore.",
    carrier: "Von einem Sternfeld kannst du noch aufs Tor werfen.",
    odds: (odds) => `Ein Torwurf trifft zu ${odds}.`,
    bludger: "Jeder Pfeil zeigt seine Chance auf ein K.o.",
  },
  pitch: "Quidditch-Feld",
  placing: (square) => `Auf ${square} beginnen`,
  scoreboard: { goals: "Tore", actions },
  targets: {
    fly: (square, cost) => `Nach ${square} fliegen: ${actions(cost)}`,
    attack: (square, cost) => `Nach ${square} fliegen, bereit zum Torwurf: ${actions(cost)}`,
    steal: (cost) => `Den Quaffel abjagen: ${actions(cost)}`,
    beat: (square, odds) =>
      `Den Klatscher Richtung ${square} schlagen: Zu ${odds} fällt jemand vom Besen`,
  },
} satisfies Partly<typeof english>;
