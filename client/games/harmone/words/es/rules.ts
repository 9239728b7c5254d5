import type english from "../en/rules.ts";

export default {
  rules: {
    goal: {
      title: "El objetivo",
      text: [
        "Lleva tus luchadores de tus bases a las de tu rival. El que se queda solo en una base enemiga sale del campo como carta de Victoria, y gana quien reúne tres primero.",
      ],
    },
    decks: {
      title: "Los mazos y el inicio",
      points: [
        "Un mazo tiene exactamente 30 cartas distintas. Unos 20 luchadores y 10 estrategias funcionan bien.",
        "Se pueden mezclar clanes, pero entonces todos los luchadores deben ser Multicolor.",
        "Cada cual roba 7 cartas. Quien gana el sorteo elige quién empieza, y quien no empieza roba una más.",
      ],
    },
    turn: {
      title: "Tu turno",
      text: [
        "Tienes tres acciones, que gastas en el orden que quieras. No se roba ninguna carta gratis, y puedes terminar antes.",
      ],
      points: [
        "Robar una carta: 1 acción.",
        "Colocar un luchador en una base vacía, o jugar una estrategia: el coste de su círculo dorado. Un luchador nuevo puede actuar enseguida.",
        "Avanzar un luchador una casilla: 1 acción.",
        "Atacar al enemigo que está en la casilla de tu luchador: 1 acción.",
      ],
    },
    field: {
      title: "El campo",
      text: [
        "Desde una base, un luchador toma la senda de enfrente o una vecina, y la sigue hasta la base enemiga del final. Nunca retrocede, comparte casilla con un compañero ni salta por encima de nadie.",
      ],
    },
    fights: {
      title: "Los combates",
      points: [
        "Entrar en la casilla de un enemigo inicia un combate, con un ataque gratis.",
        "Un ataque hace tanto daño como el ATQ del luchador (la espada). El daño se queda, y un luchador sin PV (el corazón) cae eliminado.",
        "Un combate es uno contra uno, y ninguno de los dos puede moverse hasta que termine.",
        "Un luchador ataca a cada enemigo una vez por turno como máximo, contando el ataque gratis.",
        "Cuando tu ataque o tu carta elimina a un enemigo en tu turno, robas una carta.",
      ],
    },
    reactions: {
      title: "Las reacciones",
      text: [
        "Cuando atacan a uno de tus luchadores, puedes jugar una carta marcada con un escudo antes de que llegue el golpe. Su coste se resta de tu próximo turno. Si separa a los dos luchadores, el ataque se pierde.",
        "Se te pregunta siempre que tengas una carta y acciones que gastar, para que la espera no delate nada. Con «Autopasar» va más rápido.",
      ],
    },
    effects: {
      title: "Los efectos Harmone",
      text: [
        "El efecto de un luchador lleva un signo que dice cuándo actúa. Un «aliado» es otro de tus luchadores, y va «en cabeza» el más cercano a su meta o, si hay empate, el primero que se colocó.",
      ],
    },
    triggers: {
      placed: "cuando entra en el campo.",
      attacks: "cada vez, justo después del daño.",
      permanent: "mientras esté en el campo.",
      victory: "cuando se convierte en carta de Victoria.",
      eliminated: "cuando va a los descartes.",
    },
    rulings: {
      title: "Aclaraciones",
      points: [
        "Una base defendida es un combate como cualquier otro: el atacante puntúa cuando se queda solo en ella.",
        "Tu turno termina con tu última acción, así que juega antes las cartas de coste 0.",
        "Las acciones ganadas o perdidas fuera de tu turno cuentan para el siguiente. Nadie tiene más de 6.",
        "Las eliminaciones y sus efectos van antes que las cartas de Victoria.",
        "Un mazo vacío no termina la partida. Si nadie puede actuar, tras 20 turnos sin robos, eliminaciones ni cartas de Victoria, o tras 300 turnos, gana quien tenga más cartas de Victoria. Con las mismas, hay empate.",
      ],
    },
    cards: {
      title: "Clanes y cartas",
      text: [
        "El reglamento no incluye cartas, así que los cuatro clanes y sus 144 cartas se crearon para Tablée. Si tienes el juego, puedes cargar tus propias cartas al crear una mesa privada.",
      ],
    },
  },
} satisfies typeof english;
