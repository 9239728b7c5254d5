import { count } from "#client/ui/phrasing.ts";
import type english from "../en/lobby.ts";

export default {
  lobby: {
    title: "Vestíbulo",
    intro:
      "«Jugar ya» te sienta con quien esté esperando, o abre una mesa para quien llegue después.",
    now: "Jugar ya",
    busy: "Buscando una mesa…",
    waiting: (people) => `${count(people, "persona")} esperando`,
    none: "No hay nadie esperando",
    down: "No hay conexión con el vestíbulo. Las mesas con enlace siguen funcionando.",
    join: "Unirme",
    back: "Mi mesa",
    away: "ausente",
    empty: "Una mesa vacía",
    free: (seats) => count(seats, "asiento libre", "asientos libres"),
    more: (tables) => `${count(tables, "mesa")} más`,
    bot: "Jugar con un robot mientras tanto",
    botText: "Te guardamos el asiento y te avisamos cuando llegue alguien.",
    come: "¡Ha llegado alguien!",
    comeText: (names, game) => `En tu mesa (${game}): ${names}.`,
    started: "La partida ha empezado, y el tiempo corre.",
    kept: "Tu partida con el robot se guarda en «Mis mesas».",
    go: "Ir a la mesa",
    giveUp: "Dejar mi asiento",
    elsewhere: (names) => `También esperando, en otra mesa: ${names}.`,
    move: "Jugar juntos",
    stay: "Ahora no",
  },
} satisfies typeof english;
