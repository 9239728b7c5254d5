import type english from "../en/replay.ts";

export default {
  replay: {
    title: "Repetición",
    openText: "Abre un archivo guardado al final de una partida.",
    file: "Abrir el archivo de una partida",
    unknownGame: "Es de un juego que no está aquí",
    notRecord: (problem) => `Este archivo no es de una partida (${problem}).`,
    unavailable: "Esta partida no se puede volver a ver",
    unfinished: "La repetición se puede ver cuando termina la partida.",
    controls: "Repetición",
    first: "Al inicio",
    back: "Jugada anterior",
    forward: "Jugada siguiente",
    play: "Reproducir",
    pause: "Pausa",
    position: "Jugada",
    details: "Asiento, enlace y juego limpio",
    seat: "Ver como",
    spectator: "Espectador",
    link: "Enlace a esta posición",
    fairness: "¿Fueron justos los dados?",
    verified:
      "Sí. La semilla coincide con lo que la mesa prometió antes de empezar, y cada jugada se deduce de ella.",
    not_replayed:
      "La semilla coincide con lo que prometió la mesa. Las reglas han cambiado desde entonces, así que no se pueden comprobar las jugadas.",
    uncheckable: "Se podrá comprobar cuando termine la partida.",
    failed: "No: esta partida guardada no cuadra.",
    commitment: "Prometido antes de empezar:",
  },
} satisfies typeof english;
