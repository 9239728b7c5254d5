import type english from "../en/tutorial.ts";

export default {
  harryOnceWithout: "Eres Harry, por una vez sin Ron ni Hermione. Queda un Horrocrux: el anillo.",
  pettigrewHisFour:
    "Pettigrew tiene sus cuatro fichas. Cuando llegue al campo de quidditch, Voldemort regresará.",
  tapYourQuest:
    "Toca la tarea de tu bando para verla en el mapa. Luego tira dos dados para moverte.",
  takesFangSword:
    "Hace falta el colmillo o la espada para destruir un Horrocrux. Toca la casilla del colmillo, y ve.",
  ringDumbledoreOffice: "El anillo está muy cerca, en el despacho de Dumbledore. Tira otra vez.",
  sevenTooFar: "Siete es demasiado, pero siempre puedes detenerte antes en un lugar con nombre.",
  strikeDieMust: "¡Golpea! Tu dado debe superar al del bando oscuro.",
  tieNotEnough: "Un empate no basta. Te quedas aquí hasta que se rompa: golpea otra vez.",
  ringGoneBut:
    "Adiós al anillo, pero Voldemort ha vuelto con seis mortífagos. Él necesita la Varita, y tú, la Piedra.",
  chooseWhereHis: "Tú eliges dónde queda su Varita. Déjala lo más lejos de él que puedas.",
  stoneRoll: "Ahora, la Piedra. Tira.",
  luciusBarsWay: "Lucius cierra el paso. Si te cruzas con un mortífago, debes detenerte y luchar.",
  dieMoreHits:
    "Cada dado de 4 o más lo golpea. Luego él tira un dado azul de esquiva por cada golpe.",
  threeHitsComing:
    "¡Llegan tres golpes! Una carta de defensa puede responder a un ataque: anula este con Protego.",
  goDiceCard:
    "Cuando te toca, usas los dados o una carta. Una carta no se esquiva: acaba con él con Desmaius.",
  towerFlooPowder:
    "Desde una torre, los polvos flu llevan a un arma lejana o al guardapelo. Prueba: trae la espada.",
  whenTheyMeet:
    "Al encontrarse, gana el único que tenga su ficha. Si la tienen los dos y no quedan Horrocruxes, decide un dado.",
  heNoWand: "Aún no tiene la Varita: es tu oportunidad. Tira.",
  goVoldemortPick: "¡Ve hasta Voldemort y recoge la Piedra por el camino!",
} satisfies typeof english;
