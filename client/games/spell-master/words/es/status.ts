import { amounts } from "../../narration/names.ts";
import type english from "../en/status.ts";

export default {
  hallName: "La sala de exámenes",

  squareKinds: {
    house: "Casa",
    magic: "Casilla mágica",
    book: "Libro",
    wand: "Varita",
    plain: "Losa",
  },

  position: {
    centre: "centro",
    exam: "suficiente para un examen",
    honours: "y para los honores",
    medal: (points) => `medalla de ${points}`,
    duel: (rival) => `duelo con ${rival}`,
    stands: (who, facts) => `${who}: ${facts}.`,
    validated: (cards) => `${cards} boca arriba`,
  },

  refusals: {
    wrong_moment: "Ahora no se puede hacer eso.",
    character_taken: "Alguien ya ha elegido ese personaje.",
    not_linked: "Sigue las líneas de puntos.",
    too_far: "Un turno tiene siete pasos como máximo.",
    already_visited: "Ya has pasado por esa casilla en este turno.",
    must_stop: "Debes detenerte en la casa o el duelo que hay por el camino.",
    no_exam_here: "Detente en un libro o una varita para hacer un examen.",
    not_your_spell: "Ese hechizo no es tuyo.",
    tier_closed: "En esa ronda no hay exámenes de ese rango.",
    too_few_years: "Necesitas más años de estudio para ese hechizo.",
    must_write: "Esta respuesta hay que escribirla y trazarla.",
    no_second_try: "Solo un adulto que falla tiene un segundo intento.",
    no_appeal: "Solo se puede reclamar una respuesta escrita que el jurado rechazó.",
    not_a_duellist: "Vota por uno de los dos duelistas.",
    cannot_pass: "Esa respuesta está demasiado incompleta para aprobar.",
    no_medal_here: "Solo hay honores bajo una medalla.",
  },

  yours: {
    enrol: "Elige tu nivel y tu personaje.",
    findCard: "Ve a una casa a robar un hechizo.",
    findDesk: "Ve a un libro o una varita a examinarte.",
    findMedal: "Ve a una medalla, un libro o una varita.",
    handIn: "Toca una carta iluminada para examinarte.",
    read: "Mira el resultado y continúa.",
    endTurn: "Estudia tus cartas y termina tu turno.",
    draw: "Roba una carta de un mazo.",
    redraw: "Roba una carta en lugar de la que fallaste.",
    answer: "Tu examen: ¿qué decía la carta?",
    trace: "Tu examen: traza el gesto.",
    vote: "Eres del jurado: califica cada elemento.",
    marked: "¿Aceptas tu nota?",
    choose: "¡Duelo! Elige tu hechizo.",
    declare: "¡Duelo! Prepara tu hechizo.",
    cast: "A la señal, ¡traza tu gesto!",
    favour: "Eres del jurado: ¿quién lo hizo mejor?",
    outvoted: "El jurado no te ha elegido. ¿Lo aceptas?",
  },

  findYears: (years) => `Reúne ${amounts.value.years(years)} en las casillas mágicas.`,

  saveUp: (years) => `Examínate, o reúne ${amounts.value.years(years)} para los honores.`,

  theirs: {
    enrol: (who) => `Falta la inscripción de ${who}.`,
    walk: (who) => `${who} cruza la sala.`,
    draw: (who) => `${who} roba una carta.`,
    exam: (who) => `${who} hace un examen.`,
    duel: (who) => `¡Duelo entre ${who}!`,
    vote: (who) => `El jurado vota: esperando a ${who}.`,
    over: () => "Los exámenes han terminado.",
  },
} satisfies typeof english;
