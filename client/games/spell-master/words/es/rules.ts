import { when } from "#client/ui/phrasing.ts";
import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";
import type english from "../en/rules.ts";

export default {
  chapters: ({ corrected, finishRound, truce }) => ({
    goal: {
      title: "El objetivo",
      text: [
        "Aprende hechizos de memoria y repítelos ante los examinadores para ganar puntos de maestría.",
        "La partida termina cuando alguien ha aprobado dos hechizos de cada rango, o tras la ronda 9. Gana quien tenga más puntos.",
        ...when(
          finishRound,
          "Regla casera: la ronda de ese sexto hechizo se juega hasta el final, para que todos tengan los mismos turnos. Después, los adultos se examinan de las cartas que hayan entregado.",
        ),
      ],
    },
    card: {
      title: "Una carta de hechizo",
      text: [
        "Una carta tiene cuatro elementos que recordar: su fórmula, su tipo, su definición y su gesto. Las estrellas indican su rango, y el reloj de arena, su precio en años de estudio.",
        "Un gesto es un solo trazo, del punto verde a la flecha. El tamaño y la velocidad no importan, pero el sentido sí. Con teclado, dibuja con las flechas (dos a la vez para una diagonal) o con el teclado numérico.",
      ],
    },
    walk: {
      title: "Tu turno",
      text: [
        "Da hasta siete pasos por las líneas de puntos, sin pasar dos veces por la misma casilla.",
        "Con un toque vas por el camino más corto; avanza con varios para reunir más. El reloj de arena de un libro o una varita cuenta los años de ese camino. Unos rayos marcan dónde podrías hacer un examen, o robar la carta que te falta.",
      ],
      points: [
        "Una casilla mágica da 1, 2 o 3 años de estudio.",
        "Una casa da una carta del mazo que elijas.",
        "Detente en un libro para el examen teórico, o en una varita para el práctico, y paga los años de una carta. Su rango debe estar en el calendario.",
      ],
    },
    exam: {
      title: "Los exámenes",
      text: [
        "En el teórico, tu tinta se queda. En el práctico se desvanece, y el gesto y la fórmula van juntos. Una carta no aprobada va debajo de su mazo, y robas otra.",
      ],
      points: [
        "Preescolar: la carta se queda a la vista, y trazarla da 3 puntos.",
        "Primer ciclo: un punto por elemento. Con dos se aprueba el hechizo.",
        `Adulto: la carta se va al final de tu turno, y su examen abre el siguiente. Con la fórmula y el gesto, cuatro elementos dan 4 puntos; tres, 3; y dos, 2. Si fallas, puedes intentarlo otra vez por 2 puntos${corrected ? ", para lo que hacen falta la fórmula, el gesto y un tercer elemento" : ""}. Si no, pierdes 4 puntos sin ningún acierto, 3 con un elemento y 2 en los demás casos.`,
      ],
    },
    honours: {
      title: "Honores (regla casera)",
      text: [
        `Tres medallas flotan sobre libros y varitas. Bajo una de ellas puedes pagar ${HONOURS_FEE} años más de lo que cuesta tu carta: si apruebas, sumas los puntos de la medalla.`,
        "Apruebes o no, esa medalla vuela después a otro pupitre. Los años se conservan de un turno a otro, así que reúnelos por el camino, ahorra para la mejor medalla y llega antes que nadie. Todos, menos quien empieza, salen con un año.",
      ],
    },
    truce: {
      title: "Sin duelos (regla casera)",
      text: ["Quienes se encuentran comparten la casilla en paz."],
    },
    jury: {
      title: "Con jurado",
      text: [
        "Quien se examina habla y hace el gesto, o escribe y dibuja. Los demás ven la carta y votan cada elemento; un empate favorece a quien se examina.",
        "Una respuesta escrita se puede reclamar ante el examinador automático. Cada miembro del jurado que rechazó un acierto pierde entonces 2 puntos. También se puede reclamar el voto de un duelo, si ambos duelistas escribieron.",
      ],
    },
    duel: {
      title: "Los duelos",
      text: [
        "Desde la ronda 4, entrar en la casilla de otro jugador inicia un duelo. Cada cual paga un hechizo: uno ya aprobado, o una carta cuyo rango esté en el calendario.",
        "Cada cual responde según su nivel. Decide la precisión y, después, el tiempo del gesto. Quien gana aprueba su hechizo y suma 1 punto en la ronda 4, 2 en las rondas 5 a 7, y 3 después. Luego sigue el recorrido.",
        ...when(
          corrected,
          "Solo puede ganar una respuesta que aprobaría un examen, incluso contra un rival sin hechizo. Si ninguna aprueba, no gana nadie.",
        ),
      ],
    },
    rulings: {
      title: "Aclaraciones",
      points: [
        "Empieza el primer jugador del nivel más bajo. Puedes quedarte donde estás, y no es obligatorio examinarse.",
        "El rango debe estar abierto en la ronda en que se hace el examen. Un adulto aún puede entregar un hechizo avanzado en la ronda 9, y se examina antes del recuento.",
        "La fórmula vale en cualquiera de los idiomas del sitio. Se perdonan las mayúsculas, las tildes, un pequeño error y escribirla como suena.",
        "Un mazo vacío no da nada. Si hay empate en el primer puesto, la victoria se comparte.",
        ...when(
          !truce,
          "Un duelista que no puede pagar ningún hechizo no puede ganar; si ninguno puede, no hay duelo. Quien pierde conserva su carta. Un empate perfecto lo gana quien ya estaba en la casilla. Sin jurado, o con los votos empatados, decide el examinador automático.",
        ),
        "Un robot no oye: si nadie del jurado oyó la respuesta, se da por escrito.",
        "El tablero, los retratos y los tipos, precios, definiciones y gestos de las cartas son de nuestra invención.",
      ],
    },
    cards: "Los sesenta hechizos",
    closed: "El libro de hechizos sigue cerrado mientras tengas una carta que recordar.",
    revise: "Repasar los hechizos por tu cuenta",
  }),
} satisfies typeof english;
