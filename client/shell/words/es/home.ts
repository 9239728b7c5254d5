import type english from "../en/home.ts";

export default {
  home: {
    title: "Juegos de mesa en familia",
    motto: "Toma asiento.",
    pitch:
      "Juegos de mesa para toda la familia, con solo un enlace. Sin cuenta, en cualquier dispositivo.",
    players: (min, max) => (min === max ? `${min} jugadores` : `${min}–${max} jugadores`),
    age: (age) => `Desde ${age} años`,
    newTable: "Nueva mesa",
    bots: "Contra robots",
    learn: "Aprende en 5 minutos",
    rules: "Reglas",
    daily: "Reto del día",
    lobby: "Buscar jugadores",
    room: "Abrir una sala",
    join: "Escribir un código",
    tv: "Jugar con un televisor",
    replay: "Ver una partida guardada",
    // Only with raid.
    embed: "Pon el asistente de incursiones en tu sitio",
    notice:
      "Un proyecto de fans, no oficial, sin relación con los propietarios de estos juegos ni de sus mundos.",
    icons:
      "Iconos de game-icons.net (CC BY 3.0). Ilustraciones basadas en los Fluent Emoji de Microsoft (MIT).",
  },
} satisfies typeof english;
