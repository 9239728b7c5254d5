import type english from "../en/calls.ts";

export default {
  turn: "Du bist dran",
  deadline: "Deine Zeit läuft ab: Spiel, sonst tut es ein Bot",
  start: "Alle sind da: Starte die Partie",
  rematch: "Eine Revanche wartet auf dich",
  game: "In deinem Raum hat eine neue Partie begonnen",
} satisfies typeof english;
