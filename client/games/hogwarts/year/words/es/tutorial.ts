import type english from "../en/tutorial.ts";

export default {
  harryLateYear: "Eres Harry. El curso acaba con tres misiones y 321 puntos. Gana quien sume más.",
  thirdSecretMission:
    "Tu tercera misión secreta vale 200: lleva el colmillo y el diario a la Cámara Secreta.",
  tapYourMission:
    "Toca la misión para ver qué le falta y mostrarla en el mapa. Luego tira tus dos dados.",
  starredSquareServes:
    "Una casilla con estrella sirve para una misión. Ve a esta: recoges el colmillo por el camino y robas un hechizo.",
  holdPotionsBook:
    "Tienes un libro de Pociones. En su aula, te hace aprobar un examen de 20 puntos.",
  rollPotionsClass: "Tira para ir a clase de Pociones.",
  rolledButMay:
    "Sacaste 8, pero puedes detenerte antes en un lugar con nombre. Recoge la Varita de Saúco al pasar.",
  heartSquaresGive:
    "Los corazones dan vida, hasta 10 por una regla casera. Un gran enemigo pide además hechizos y pociones.",
  someObjectsLie:
    "Algunos objetos están en lugares lejanos. Desde una torre, los polvos flu te llevan y te traen.",
  rivalDiaryClose: "Tu rival tiene el diario, y está cerca. ¡Tira!",
  playerWayStops:
    "Un jugador en tu camino te detiene, y hay combate: un dado cada cual, hasta que alguien pierda dos tiradas.",
  winnerTakesObject: "Quien gana se lleva un objeto, una ficha o una carta. Llévate el diario.",
  missionTurnedGreen: "Tu misión se ha puesto verde: tienes los dos objetos. Tira.",
  redPennantMarks: "El banderín rojo marca el lugar de tu misión. Ve allí.",
  buttonGivesOdds:
    "El botón muestra tus opciones de ganar. Inicia la misión y enfréntate a Tom Ryddle.",
  specialObjectServes:
    "Un objeto especial sirve una vez. La Varita de Saúco añade un dado de ataque.",
  attackHisResistance:
    "Ataca. Su resistencia es 5, así que cada 5 o 6 golpea, y los seises de Harry cuentan el doble.",
  attackCardReplaces:
    "Una carta de ataque sustituye a tus dados. Es inmune a los hechizos: acaba con él con esta poción.",
  heStrikesAfter:
    "Golpea tras cada ataque, incluso al caer, y tú también caerías. Responde con una carta de defensa.",
  putObjectsBack:
    "Devuelve los objetos al mapa. Por una regla casera, la ronda se termina: Draco tiene un último turno.",
} satisfies typeof english;
