import type english from "../en/tutorial.ts";

export default {
  playRedTeam: "Tu equipo es el rojo, con sombreros. Marca dos goles y atrapa la snitch.",
  beforeMatchMay:
    "Antes de un partido puedes mover a tus jugadores por tu lado. Esta alineación es buena: toca «¡A jugar!».",
  twoDiceGive:
    "Dos dados te dan las acciones del turno. Cada casilla que vuela un jugador cuesta una.",
  onlyChasersCarry:
    "Solo los cazadores, que van inclinados, llevan la quaffle. Toca este y luego la pelota roja.",
  flyPaleLine:
    "Vuela a la línea clara, delante de los aros. Rodear a un rival cuesta una acción más.",
  shootRollDie: "¡Lanza! Cada cual tira un dado, y el guardián la detiene si saca igual o más.",
  goalGoalDraws: "¡Gol! Con cada gol robas una carta, que guardas para la carrera por la snitch.",
  beatersBatKnock:
    "Los golpeadores, con el bate, derriban jugadores. Lleva este hasta la bludger negra.",
  aimTheirChaser:
    "Apunta a su cazador. La bludger vuela lo que marque un dado, y solo se esquiva con 4, 5 o 6.",
  outNeedNot: "¡Fuera! No hace falta gastar todas las acciones: termina tu turno.",
  stealQuaffleTap:
    "Quítales la quaffle: toca tu cazador, luego el suyo y luego la casilla por la que sales.",
  passCostsAction:
    "Un pase cuesta una acción por casilla. Toca tu cazador de la línea de tiro, y pasa.",
  shootAgainSecond: "Lanza otra vez. El segundo gol gana la primera fase.",
  seekersRaceRound: "Ahora los buscadores dan la vuelta al campo: 24 casillas. Tú tiras primero.",
  afterRollMay: "Después de tirar puedes jugar una carta. ¡Acelera!",
  theyRightBehind: "Te pisan los talones. Tira otra vez.",
  someCardsPush: "Algunas cartas hacen retroceder al otro buscador.",
  fiveSquaresGo: "Faltan cinco casillas. ¡Atrapa la snitch!",
} satisfies typeof english;
