import type { Partly } from "#client/ui/area.ts";
import type english from "../en/badges.ts";

export default {
  own: {
    firstGame: { name: "Ein Platz am Tisch", how: "Spiele eine Partie zu Ende." },
    firstWin: { name: "Erster Pokal", how: "Gewinne eine Partie." },
    goodSport: { name: "Kopf hoch", how: "Spiele ein Spiel nach einer Niederlage noch mal." },
    threeGames: { name: "Auf Erkundung", how: "Spiele drei verschiedene Spiele zu Ende." },
    fiveGames: { name: "Große Rundreise", how: "Spiele fünf verschiedene Spiele zu Ende." },
    tenGames: { name: "Stammgast", how: "Spiele zehn Partien zu Ende, in deinem Tempo." },
    fiftyGames: { name: "Urgestein", how: "Spiele fünfzig Partien zu Ende, in deinem Tempo." },
    bots: { name: "Piep, piep", how: "Spiele eine Partie mit einem Bot zu Ende." },
    strongBot: { name: "Sand im Getriebe", how: "Besiege einen starken Bot." },
    passed: { name: "Reihum", how: "Spiele mit jemandem an einem Gerät eine Partie zu Ende." },
    online: { name: "Nah und fern", how: "Spiele mit jemandem eine Online-Partie zu Ende." },
    room: { name: "Spieleabend", how: "Spiele eine Partie in einem Raum zu Ende." },
    slow: {
      name: "Nur keine Eile",
      how: "Spiele eine Partie mit mindestens einer Stunde pro Entscheidung zu Ende.",
    },
    team: { name: "Alle zusammen", how: "Gewinne im Team." },
    fullTable: { name: "Volles Haus", how: "Spiele eine Partie mit drei Bekannten zu Ende." },
    companion: { name: "Dicke Freunde", how: "Spiele fünf Partien mit derselben Person zu Ende." },
    gentle: { name: "Ganz sachte", how: "Spiele eine Partie mit den sanften Regeln zu Ende." },
    printed: {
      name: "Wie es im Buche steht",
      how: "Spiele eine Partie mit den Originalregeln zu Ende.",
    },
    ownRules: { name: "Hausregeln", how: "Spiele eine Partie mit eigenen Optionen zu Ende." },
    lesson: { name: "Schnell gelernt", how: "Schließe eine Lektion ab." },
    threeLessons: { name: "Bücherwurm", how: "Schließe drei Lektionen ab." },
    replay: { name: "Zeitlupe", how: "Sieh dir eine Partie noch mal an." },
    daily: { name: "Mal was Neues", how: "Schaffe eine Tagesaufgabe." },
    dailyAgain: {
      name: "Nicht lockerlassen",
      how: "Schaffe eine Tagesaufgabe nach einem Fehlversuch.",
    },
    sevenDailies: {
      name: "Knobelfuchs",
      how: "Schaffe sieben Tagesaufgaben, egal an welchen Tagen.",
    },
    portrait: { name: "Das bin ich!", how: "Wähle einen Namen und ein Bild." },
  },
  tried: (game) => ({ name: game, how: "Spiele eine Partie davon zu Ende." }),
  won: (game) => ({ name: `Krone: ${game}`, how: "Gewinne eine Partie davon." }),
  earned: (badges) => (badges === 1 ? "Ein neues Abzeichen" : "Neue Abzeichen"),
  seeAll: "Meine Seite",
} satisfies Partly<typeof english>;
