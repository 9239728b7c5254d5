import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/lobby.ts";

export default {
  lobby: {
    title: "Lobby",
    intro:
      "„Jetzt spielen“ setzt dich zu jemandem, der wartet, oder eröffnet einen Tisch für die Nächsten.",
    now: "Jetzt spielen",
    busy: "Ein Tisch wird gesucht…",
    waiting: (people) => count(people, "Person wartet", "Personen warten"),
    none: "Niemand wartet",
    down: "Die Lobby ist nicht erreichbar. Tische per Link gehen weiterhin.",
    join: "Mitspielen",
    back: "Mein Tisch",
    away: "abwesend",
    empty: "Ein leerer Tisch",
    free: (seats) => count(seats, "freier Platz", "freie Plätze"),
    more: (tables) => count(tables, "weiterer Tisch", "weitere Tische"),
    bot: "Solange mit einem Bot spielen",
    botText: "Dein Platz bleibt dir, und wir rufen dich, wenn jemand kommt.",
    come: "Jemand ist da!",
    comeText: (names, game) => `An deinem Tisch (${game}): ${names}.`,
    started: "Die Partie hat begonnen, und die Uhr läuft.",
    kept: "Deine Partie mit dem Bot bleibt unter „Meine Tische“.",
    go: "Zum Tisch",
    giveUp: "Platz freigeben",
    elsewhere: (names) => `Auch an einem anderen Tisch wird gewartet: ${names}.`,
    move: "Zusammen spielen",
    stay: "Jetzt nicht",
  },
} satisfies Partly<typeof english>;
