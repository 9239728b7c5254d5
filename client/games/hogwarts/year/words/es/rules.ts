import { count } from "#client/ui/phrasing.ts";
import { LATE_SEAT_POINTS, SHORT_TEAM_POINTS } from "#shared/games/hogwarts/year/head-start.ts";
import { LENIENT_LIFE, LIFE_LIMIT } from "#shared/games/hogwarts/year/options.ts";
import type english from "../en/rules.ts";

export default {
  kindNames: { tower: "Torre", classroom: "Aula", "common-room": "Sala común" },

  rulesText: {
    goal: {
      title: "Gana la Copa de las Casas",
      text: [
        "Estudias en Hogwarts. Los puntos vienen de las misiones secretas (de 40 a 300), el quidditch (40), los exámenes (de 5 a 20) y las cartas de Acción.",
        "Empiezas con cinco misiones (tres si hay más de seis jugadores), las cartas de tu hoja de personaje, un traslador y polvos flu. Cada estudiante tiene una habilidad para moverse y otra para luchar.",
      ],
    },
    moving: {
      title: "Tu turno",
      text: [
        "Tira dos dados y avanza lo que marquen, sin dar media vuelta. Se iluminan todas las casillas donde puedes detenerte: toca una para ver el camino, y otra vez para ir.",
      ],
      points: [
        "Puedes detenerte antes en cualquier torre o lugar con nombre. La casilla donde te detienes hace su efecto.",
        "Por el camino, recoge dos objetos como máximo. Puedes llevar seis: a partir de ahí, los cambias.",
        "Otro jugador en tu camino te detiene, y hay combate. No vuelves a luchar contra ese rival durante dos rondas.",
        "Los dos extremos de un pasadizo secreto llevan la misma letra. El pasadizo C cuesta un paso, y los demás son gratis.",
        "Desde una torre, los polvos flu te llevan a un lugar lejano y te traen de vuelta. Para el cementerio hace falta un traslador, desde el campo de quidditch.",
        "Accio, Alohomora y Obliviate se juegan antes de tirar.",
      ],
    },
    missions: {
      title: "Las misiones",
      text: [
        "Reúne los objetos de la misión (rodeados de rojo en el mapa), detente en su lugar (el banderín rojo) y vence a su enemigo. Toca una misión para ver qué le falta. Cuando no le falta nada, una marca roja en el borde del mapa señala el camino.",
        "Si ganas, sumas sus puntos y dejas sus objetos en lugares lejanos. Si pierdes o huyes, vas al Caldero Chorreante con 6 de vida y pierdes tus hechizos y pociones, pero conservas tus objetos y fichas.",
      ],
    },
    fights: {
      title: "Los combates",
      text: [
        "Cuando te toque, ataca con una carta de ataque o con tus dados: cada dado que alcanza la resistencia del enemigo quita 1 de vida. Contra el enemigo de una misión o una carta de Duelo, puedes jugar antes una carta de defensa.",
      ],
      points: [
        "El enemigo de una misión o de una carta de Duelo golpea con cada uno de tus ataques, incluso al caer: tienes que quedar en pie. Puedes jugar cinco cartas en primer ciclo, y tres en modo adulto.",
        "Si ganas un Duelo, robas un hechizo, una poción y un libro. Si bajas a 1 de vida, descartas tres cartas.",
        "Contra un jugador en primer ciclo, cada cual tira un dado, sin cartas. Quien pierde dos tiradas entrega un objeto, una ficha o una carta, a elección de quien gana.",
        "Contra un jugador en modo adulto, se ataca por turnos, con un hechizo y una poción como máximo. Quien baja a 1 de vida entrega dos objetos, dos cartas o una ficha.",
      ],
    },
    adult: {
      title: "El modo adulto",
      points: [
        "Una misión también pide hechizos y pociones. Se gastan al iniciarla, y puedes jugarlos por encima del límite.",
        "Tienes que haber jugado un partido de quidditch para terminar el curso.",
        "Seis mortífagos vigilan torres y detienen a quien pasa. Vencer a uno vale 20 puntos; perder cuesta lo mismo que fallar una misión.",
        "Con dados de esquiva, el jugador tira un dado por cada golpe: 1 o 2 le cuesta 2 de vida, de 3 a 5 le cuesta 1, y 6 le cuesta 1 al atacante.",
      ],
    },
    teams: {
      title: "En equipo o en solitario",
      points: [
        "Los miembros de un equipo comparten misiones y puntos, ven las cartas de los demás, juntan objetos y cartas, y nunca luchan entre sí. Los equipos juegan en modo adulto.",
        "Todo el equipo debe estar en el lugar de la misión. Quienes llegan primero esperan, incluso en un lugar lejano, o dejan de esperar.",
        "La vida del enemigo se multiplica por el tamaño del equipo. Cada cual ataca por turno, recibe su golpe y puede jugar dos cartas. La misión se gana si alguien queda en pie.",
        "En solitario no hay mortífagos, puedes jugar dos cartas en el combate de una misión, y con 0 de vida se pierde el curso. Este navegador guarda tu récord, en rondas.",
      ],
    },
    rulings: {
      title: "Aclaraciones",
      points: [
        "Los estudiantes, incluidas las cartas de Duelo, nunca dejan a nadie por debajo de 1 de vida. En modo adulto, quien empieza con 1 pierde al primer golpe.",
        "Un objeto especial sirve una vez, por su poder o para una misión, y luego vuelve al callejón Diagon.",
        "Quien se queda sin misiones roba otra. Los puntos nunca bajan de 0.",
        "Si no hay rival al que desafiar al quidditch, el juego lleva el otro equipo.",
        "El mapa, las hojas de personaje, las misiones y las cartas son de nuestra invención, salvo los datos que da el reglamento.",
      ],
    },
    cards: {
      title: "Las cartas",
      label: "Mostrar",
      decks: {
        mission: "Misiones",
        spell: "Hechizos",
        potion: "Pociones",
        book: "Libros",
        action: "Acciones",
        event: "Eventos",
        duel: "Duelos",
        object: "Objetos",
        sheet: "Personajes",
      },
    },
  },

  readings: {
    close: {
      moving: ["También hay encuentros en la casilla de salida, después de haberla dejado."],
      fights: [
        "Una carta de defensa puede responder a un ataque: un escudo lo anula, y una cura llega antes que la herida. Cuenta para tu límite. Contra el enemigo de una misión o una carta de Duelo, se te pregunta cuando un golpe te haría caer.",
        "Contra un jugador o un mortífago, son los dados o una carta: cualquier carta que juegues cuando te toca sustituye a tu tirada.",
      ],
      adult: ["Tu rival más cercano por la derecha elige contra qué mortífago luchas."],
      teams: ["Cada miembro recibe misiones, y el equipo las junta."],
    },
    loose: {
      moving: ["Nadie lucha en la casilla de salida."],
      fights: [
        "También contra un jugador o un mortífago puedes jugar una carta de defensa antes de tu ataque.",
      ],
      adult: [],
      teams: ["Un equipo recibe una sola mano de misiones."],
    },
  },

  tableRules: {
    end: (missions, points) =>
      `El curso termina cuando alguien tiene ${count(missions, "misión", "misiones")} y más de ${points} puntos. Gana quien tenga más puntos; si hay empate, la victoria se comparte.`,
    house: "Reglas caseras",
    note: "No están en el reglamento. Con «Original» se juega sin ellas.",
    evenChances: ({ length }) =>
      `Igualdad de opciones: la última ronda se juega hasta el final. El cuarto asiento empieza con ${LATE_SEAT_POINTS} puntos, y cada uno de los siguientes con ${LATE_SEAT_POINTS} más. Un equipo al que le falta un jugador empieza con ${SHORT_TEAM_POINTS[length]}.`,
    lifeLimit: `Las casillas y los eventos nunca suben tu vida por encima de ${LIFE_LIMIT}. Lo que juegas en un combate sí puede.`,
    lenient: `Combates suaves: empiezas con ${LENIENT_LIFE} más de vida, y tienes ${LENIENT_LIFE} más tras una derrota. Perder contra el enemigo de una misión, una carta de Duelo o un mortífago no te cuesta cartas.`,
  },
} satisfies typeof english;
