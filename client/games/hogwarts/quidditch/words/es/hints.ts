import { count } from "#client/ui/phrasing.ts";
import type english from "../en/hints.ts";

export default {
  advice: {
    fly: (player, goal) => `Mueve a tu ${player} ${goal}.`,
    toQuaffle: "hasta la quaffle",
    toBludger: "hasta una bludger",
    forward: (squares) => `hacia delante ${count(squares, "casilla")}`,
    back: (squares) => `hacia atrás ${count(squares, "casilla")}`,
    aside: (squares) => `hacia un lado ${count(squares, "casilla")}`,
    steal: (player) => `Quita la quaffle con tu ${player}.`,
    pass: (player) => `Pasa a tu ${player}.`,
    beat: (role) => `Apunta a su ${role}.`,
    boost: (card) => `Juega «${card}».`,
    away: "Golpea la bludger hacia donde quieras.",
    lineUp: "Deja la alineación habitual.",
    shoot: "Lanza.",
    rest: "Termina tu turno.",
    dash: "Tira los dados.",
  },

  reasons: {
    lineUp: "Un cazador empieza junto a la quaffle, y un golpeador junto a una bludger.",
    shot: (odds) => `Tienes un ${odds} de marcar, y con un gol robas una carta.`,
    openGoal: "Su guardián está fuera, así que todo lanzamiento es gol.",
    attack: "Desde allí puedes lanzar este turno.",
    onLine: "Llegas a la línea de tiro, para lanzar el próximo turno.",
    advance: (rows) => `Aún no puedes lanzar. Así te quedas a ${count(rows, "fila")}.`,
    scrum: "La quaffle está encerrada: hay que mover jugadores para que alguien pueda lanzar.",
    loose: "La quaffle está suelta, y recogerla es gratis.",
    chase: (squares) => `Deja a este cazador a ${count(squares, "casilla")} de la quaffle.`,
    cover: "Su guardián tiene la quaffle: espérala más cerca del centro del campo.",
    hunt: (odds) => `Desde allí tienes un ${odds} de derribar a alguien.`,
    hit: (odds) => `Por ahí, la bludger tiene un ${odds} de derribar a alguien.`,
    miss: "No hay ningún rival en línea con la bludger.",
    steal: "Su ataque se acaba, y el tuyo empieza desde allí.",
    pass: (cost) =>
      `Solo un cazador puede llevar la quaffle y lanzar. El pase cuesta ${count(cost, "acción", "acciones")}.`,
    idle: (left) =>
      `Con ${count(left, "acción", "acciones")} no llegas a lanzar, quitar ni golpear.`,
    keep: "Su buscador está demasiado cerca de la salida: tu carta servirá más después.",
    dash: (left) => `La snitch está a ${count(left, "casilla")}.`,
    finish: "Completa la vuelta: ¡atrapas la snitch!",
  },
} satisfies typeof english;
