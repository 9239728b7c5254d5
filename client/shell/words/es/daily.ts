import { count } from "#client/ui/phrasing.ts";
import type english from "../en/daily.ts";

export default {
  title: "Reto del día",
  today: "El reto de hoy",
  play: "Jugar",
  back: "Volver a la partida",
  learn: "Aprender el juego",
  terms:
    "Es igual para todo el mundo, y se puede ganar. Inténtalo cuantas veces quieras: tres estrellas al primer intento, dos en los dos siguientes y después una, con pistas.",
  week: "Los últimos siete días",
  weekText: "Saltarse un día no cuesta nada: todos estos retos se pueden jugar aún.",
  others: "Otros días",

  attempt: (number, goal) => `Intento ${number}. ${goal}`,
  again: "Reintentar",
  restart: "Empezar de nuevo",
  restartText:
    "Este intento termina aquí. El siguiente tendrá el mismo comienzo y la misma suerte.",
  helped: "Desde el próximo intento, las pistas muestran cómo ganar.",

  stars: (stars, most) => `${count(stars, "estrella")} de ${most}`,
  firstTry: "Superado a la primera",
  won: (tries) => `Superado en ${count(tries, "intento")}`,
  notYet: (tries) => `Aún sin superar, tras ${count(tries, "intento")}`,
  share: "Compartir",
  line: "Tu resultado y su enlace",
  noSpoiler: "No revela ninguna jugada, y su enlace abre el mismo reto.",

  early: "Este día aún no ha llegado",
  earlyText: "Su reto estará aquí cuando llegue.",
  none: "Aquí no hay reto del día",
  noneText: "Ningún juego de este sitio lo tiene.",
} satisfies typeof english;
