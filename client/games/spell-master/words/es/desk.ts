import type english from "../en/desk.ts";

export default {
  study: { practise: "Probar el gesto", read: "Volver a la carta" },

  tierChoice: "Rango",

  aloud: {
    speak: "En voz alta, al jurado",
    write: "En esta pantalla",
    done: "He terminado",
    script: {
      theory: [
        "Dile al jurado la fórmula, el tipo y lo que hace el hechizo.",
        "Dibújale el gesto, en papel o en el aire.",
      ],
      practical: [
        "Dile al jurado el tipo y lo que hace el hechizo.",
        "Ponte de pie y haz el gesto mientras dices la fórmula.",
      ],
      duel: [
        "Tras una reverencia, cada cual dice al jurado el tipo de su hechizo y lo que hace.",
        "Espalda contra espalda, da cinco pasos y date la vuelta.",
        "Cuenta hasta tres y haz el gesto mientras dices la fórmula.",
      ],
    },
  },

  casting: {
    go: "¡Lanza!",
    caption: "Un solo trazo: al levantar la varita, lanzas el hechizo.",
    forfeit: "Perderás este duelo.",
    yield: "Bajar mi varita",
  },

  desk: {
    endTurn: "Terminar turno",
    abstain: "Abstenerme",
    accept: "Aceptar la nota",
    retry: "Otro intento",
    appeal: "Reclamar",
    neither: "Nadie",
  },

  duel: {
    title: (prize) => `Un duelo por ${prize}`,
    choose: "Elige un hechizo y apréndelo. Pagas sus años, ganes o pierdas.",
    mustPass: "Solo puede ganar una respuesta que apruebe.",
    held: "En tu mano: si ganas, lo apruebas",
    validated: "Ya aprobados",
    arm: "Luchar con este hechizo",
    ready: "¡En guardia!",
    favour: (name) => `Gana ${name}`,
    stages: {
      choose: "Elige un hechizo…",
      declare: "Se prepara…",
      cast: "Varita en alto…",
      done: "¡Hechizo lanzado!",
      unarmed: "Sin hechizo que lanzar",
      outvoted: "Perdió la votación",
    },
    appeal: "Si reclamas, el examinador automático compara las dos respuestas.",
    fair: "Primero la precisión, luego el tiempo. Votar contra una respuesta mejor puede costarte 2\u00a0puntos.",
  },

  enrolment: {
    title: "Inscripción",
    level: "Tu nivel",
    preschool: "Menores de 7: traza el gesto con la carta a la vista. Sin leer ni escribir.",
    firstCycle: "De memoria, al momento: un punto por cada acierto.",
    adult: "De memoria, una ronda después. Los errores restan puntos.",
  },

  exam: {
    forfeit: "Perderás esta carta.",
    giveUp: "Entregar así",
    vote: "Dar mi nota",
    fair: "Toca una línea para rechazarla. Juzga con cariño: rechazar un acierto puede costarte 2\u00a0puntos.",
    waiting: "El jurado está votando…",
    stands: (grade, points) => `Por ahora: «${grade}», ${points}.`,
    retry: "En un segundo intento, la fórmula y el gesto dan 2\u00a0puntos.",
    retryWithThree:
      "En un segundo intento, la fórmula, el gesto y otro elemento dan 2\u00a0puntos.",
    appeal: "Si reclamas, el examinador automático revisa lo rechazado.",
    handedIn: "Examen entregado",
    unshown: "La carta no aparece en esta pantalla hasta el final.",
    quiet: "Tú ves la carta. ¡No vale soplar!",
  },

  paper: {
    right: "bien",
    wrong: "mal",
    blank: "Sin respuesta",
    aloud: "En voz alta",
    mimed: "Con mímica",
    unknown: "Otra palabra",
    unlike: "Otro dibujo",
    drawn: "El gesto trazado",
  },

  quiz: {
    ask: {
      formula: "¿Cuál es la fórmula?",
      kind: "¿De qué tipo es?",
      definition: "¿Qué hace?",
      gesture: "Dibuja el gesto.",
      spell: "¡Lánzalo: fórmula y gesto!",
    },
    spell: "Lanzar",
    unfinished: "Queda una pregunta sin responder.",
    next: "Siguiente",
    pass: "No lo sé",
    finish: { theory: "Entregar el examen", practical: "Lanzar el hechizo", duel: "¡En guardia!" },
    blank: "De un solo trazo, en el sentido correcto.",
    drawn: "Gesto anotado. Dibuja otra vez para cambiarlo.",
  },

  results: { result: "Resultado", onward: "Continuar" },

  compass: { back: "Borrar un trazo", done: "Gesto terminado" },

  headings: {
    7: "arriba a la izquierda",
    8: "arriba",
    9: "arriba a la derecha",
    4: "izquierda",
    6: "derecha",
    1: "abajo a la izquierda",
    2: "abajo",
    3: "abajo a la derecha",
  },

  gestureIs: (steps) => `Gesto: ${steps}`,

  pad: {
    pad: "Zona de trazo",
    keys: "Las flechas o el teclado numérico dibujan, y dos flechas a la vez van en diagonal. Retroceso deshace e Intro termina.",
    compass: "Dibujar con botones de dirección",
    tiny: "Eso fue solo un toque. Traza todo el gesto de una vez.",
  },

  tracing: {
    follow: "Empieza en el punto verde y sigue la luz.",
    right: "¡Eso es!",
    wrong: "Casi. Empieza otra vez en el punto verde.",
  },
} satisfies typeof english;
