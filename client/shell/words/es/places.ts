import type english from "../en/places.ts";

export default {
  myRooms: { title: "Mis salas", back: "Volver a esta sala" },

  myTables: {
    title: "Mis mesas",
    states: {
      waiting: "Esperando jugadores",
      yourTurn: "Te toca",
      playing: "Les toca a los demás",
      finished: "Terminada",
    },
    local: "en este dispositivo",
    more: "Ver todas",
    forget: (game) => `Olvidar esta mesa (${game})`,
    sure: "Esta partida no ha terminado. ¿Olvidarla y perder tu asiento?",
  },
} satisfies typeof english;
