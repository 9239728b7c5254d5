import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/story.ts";

export default {
  story: {
    player: (role, name) => `Der ${role} von ${name}`,
    opened: "Die Teams fliegen ein.",
    linedUp: (name) => `Das Team von ${name} ist aufgestellt.`,
    started: (name) => `${name} darf beginnen.`,
    turn: (name, actions) => `${name} würfelt ${actions} Aktionen.`,
    caught: (name) => `${name} nimmt den Quaffel auf.`,
    stole: (name) => `${name} schnappt sich den Quaffel!`,
    passed: (name) => `${name} spielt einen Pass.`,
    goal: (name) => `Tor für ${name}!`,
    saved: (name) => `${name} wirft: gehalten!`,
    putBack: "Der Quaffel kommt auf die Wurflinie.",
    beat: (name, squares) =>
      `${name} schlägt einen Klatscher ${count(squares, "Feld", "Felder")} weit.`,
    dodged: (player) => `${player} weicht aus.`,
    out: (player) => `${player} fällt vom Besen!`,
    drew: (name, card) => `${name} zieht ${card ? `„${card}“` : "eine Quidditch-Karte"}.`,
    race: (name) => `${name} gewinnt die erste Phase. Dem Schnatz nach!`,
    dashed: (name, squares) => `Der Sucher von ${name} fliegt ${squares} Felder.`,
    card: (name, card) => `${name} spielt „${card}“.`,
    won: (name) => `${name} fängt den Schnatz!`,
  },
} satisfies Partly<typeof english>;
