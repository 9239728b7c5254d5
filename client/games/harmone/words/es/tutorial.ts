import type english from "../en/tutorial.ts";

export default {
  runFighterInto: "Un luchador en una base roja da una Victoria. Ganas con tres, y ya tienes una.",
  goldBeadsThree: "Estas perlas doradas son tus tres acciones del turno.",
  tapSalamanderThen:
    "Toca la Salamandra y luego tu base. Su círculo dorado dice que cuesta 1 acción.",
  canMoveOnce:
    "Ya puede moverse, por 1 acción. Desde una base puede tomar la senda vecina: ve a la central.",
  keepsLaneMove: "Ya no cambia de senda. Avanza otra vez: tu última acción termina el turno.",
  penguinBarsWay:
    "Un pingüino cierra el paso. La espada es su ataque, y el corazón, el daño que aguanta.",
  moveOntoStarting: "Entra en su casilla. Iniciar un combate te da un ataque gratis.",
  hpLeftNeither:
    "Le queda 1 PV. Ahora ninguno puede moverse, y un luchador ataca a cada enemigo solo una vez por turno.",
  noCardComes: "Ninguna carta llega gratis. Toca tu mazo para robar una, por 1 acción.",
  strategyThrowFireball:
    "¡Una estrategia! Lanza Bola de fuego al pingüino. Si eliminas a un enemigo en tu turno, robas una carta.",
  baseAheadEmpty: "La base de enfrente está vacía. Entra y consigue tu segunda carta de Victoria.",
  guardBaseAgainst:
    "Defiende tu base del oso con la Arquera de fuego. Su efecto actúa al entrar: apunta al oso.",
  bearAttacksCard:
    "¡El oso ataca! Una carta con escudo es una reacción, que se juega antes del golpe: juega Contrafuego.",
  heFellBefore:
    "Cayó antes de golpear. Una reacción se paga con tu siguiente turno, así que solo tienes dos acciones.",
  runTwoSquares:
    "Avanza dos casillas con tu arquera. En una partida de verdad, basta con tocar la casilla de llegada.",
  guardStandsBase:
    "Un guardia defiende esa base. Sigue y lucha: puntúas cuando no quede nadie más en ella.",
  armourHeldBut:
    "Su armadura aguantó, pero el daño se queda. Puedes parar antes: termina tu turno.",
  askedEvenNo: "Se te pregunta aunque no tengas reacciones, para que nadie lo sepa. Pasa.",
  attackActionTap: "Ataca por 1 acción: toca a tu arquera, luego al guardia, y gana.",
} satisfies typeof english;
