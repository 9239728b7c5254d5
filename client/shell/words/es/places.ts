import { listOf } from "#client/ui/phrasing.ts";
import type english from "../en/places.ts";

export default {
  myRooms: { title: "Mis salas", back: "Volver a esta sala" },

  myTables: {
    title: "Mis mesas",
    states: {
      waiting: "Esperando jugadores",
      yourTurn: "Te toca",
      playing: "En curso",
      finished: "Terminada",
    },
    local: "en este dispositivo",
    more: "Ver todas",
    forget: (game) => `Olvidar esta mesa (${game})`,
    with: (names) => `con ${names}`,
    sure: "Esta partida no ha terminado. ¿Olvidarla en este dispositivo? Tu asiento sigue igual, y se puede jugar desde otro dispositivo que lo tenga.",
    noGame: "Un juego que ya no está aquí",
    sureLocal: "Esta partida no ha terminado y solo está guardada aquí. ¿Borrarla?",
  },

  standing: {
    waiting: "Esperando jugadores",
    canStart: "Ya están todos: empieza la partida",
    hostStarts: "El anfitrión va a empezar la partida",
    yourTurn: "Te toca",
    undoAsked: "Alguien pide deshacer una jugada",
    playing: (names) => (names.length === 1 ? `Le toca a ${names[0]}` : "Les toca a los demás"),
    standIn: "Un robot juega por ti",
    paused: "En pausa hasta que alguien vuelva",
    resigned: "Has abandonado",
    won: "Has ganado",
    othersWon: (names) => `${names.length > 1 ? "Han" : "Ha"} ganado ${listOf(names)}`,
    allWon: "Han ganado todos",
    noWinner: "Terminada, sin ganador",
    left: (time) => `plazo: ${time}`,
    rematch: "revancha propuesta",
  },
} satisfies typeof english;
