import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/hints.ts";

export default {
  advice: {
    fly: (player, goal) => `Flieg mit deinem ${player} ${goal}.`,
    toQuaffle: "zum Quaffel",
    toBludger: "zu einem Klatscher",
    forward: (squares) => `um ${count(squares, "Feld", "Felder")} vor`,
    back: (squares) => `um ${count(squares, "Feld", "Felder")} zurück`,
    aside: (squares) => `um ${count(squares, "Feld", "Felder")} zur Seite`,
    steal: (player) => `Hol dir den Quaffel mit deinem ${player}.`,
    pass: (player) => `Passe zu deinem ${player}.`,
    beat: (role) => `Ziele auf den gegnerischen ${role}.`,
    boost: (card) => `Spiele „${card}“.`,
    away: "Schlag den Klatscher irgendwohin.",
    lineUp: "Behalte die übliche Aufstellung.",
    shoot: "Wirf aufs Tor.",
    rest: "Beende deinen Zug.",
    dash: "Würfle.",
  },
  reasons: {
    lineUp: "Ein Jäger beginnt neben dem Quaffel und ein Treiber neben einem Klatscher.",
    shot: (odds) => `Der Wurf trifft zu ${odds}, und für ein Tor ziehst du eine Karte.`,
    openGoal: "Der andere Hüter ist raus, also trifft jeder Wurf.",
    attack: "Von dort kannst du noch in diesem Zug aufs Tor werfen.",
    onLine: "Du erreichst die Wurflinie und kannst im nächsten Zug werfen.",
    advance: (rows) =>
      `Für einen Torwurf reicht es nicht. Danach ${rows === 1 ? "fehlt" : "fehlen"} noch ${count(rows, "Reihe", "Reihen")}.`,
    scrum: "Der Quaffel ist eingekeilt: Vor einem Torwurf muss jemand Platz machen.",
    loose: "Der Quaffel ist frei, und Aufnehmen kostet nichts.",
    chase: (squares) =>
      `Dann hat dieser Jäger noch ${count(squares, "Feld", "Felder")} bis zum Quaffel.`,
    cover: "Der andere Hüter hat den Quaffel: Warte näher an der Mitte darauf.",
    hunt: (odds) => `Ein Schlag von dort holt zu ${odds} jemanden vom Besen.`,
    hit: (odds) => `In diese Richtung holt der Klatscher zu ${odds} jemanden vom Besen.`,
    miss: "Kein Gegner steht in einer Linie mit dem Klatscher.",
    steal: "Der gegnerische Angriff ist vorbei, und deiner beginnt dort.",
    pass: (cost) =>
      `Nur ein Jäger bringt den Quaffel zum Torwurf. Der Pass kostet ${count(cost, "Aktion", "Aktionen")}.`,
    idle: (left) =>
      `Mit ${count(left, "Aktion", "Aktionen")} kannst du weder werfen noch abjagen noch schlagen.`,
    keep: "Der andere Sucher ist zu nah am Start: Deine Karte bringt später mehr.",
    dash: (left) => `Der Schnatz ist ${count(left, "Feld", "Felder")} entfernt.`,
    finish: "Damit ist die Runde geschafft: Du fängst den Schnatz!",
  },
} satisfies Partly<typeof english>;
