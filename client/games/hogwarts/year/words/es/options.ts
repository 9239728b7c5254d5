import { count } from "#client/ui/phrasing.ts";
import { LENIENT_LIFE, LIFE_LIMIT } from "#shared/games/hogwarts/year/options.ts";
import type english from "../en/options.ts";

export default {
  options: {
    length: "Duración",
    lengths: { quick: "Rápida", classic: "Clásica", long: "Larga" },
    goal: (missions, points) =>
      `Termina con ${count(missions, "misión", "misiones")} y más de ${points} puntos.`,
    best: (rounds) => `Tu récord en solitario: ${count(rounds, "ronda")}.`,
    teams: "Quién juega con quién",
    sides: {
      none: [
        "Cada cual por su cuenta",
        "Todos tienen misiones secretas y quieren la Copa de las Casas.",
      ],
      solo: ["En solitario", "Un jugador contra el juego. Con 0 de vida, se pierde el curso."],
      together: [
        "Todos juntos",
        "Un solo equipo comparte misiones, objetos y puntos, en modo adulto.",
      ],
      pairs: ["Equipos de dos", "Para cuatro jugadores o más, en modo adulto."],
      threes: ["Equipos de tres", "Para cinco jugadores o más, en modo adulto."],
    },
    mode: "Reglas",
    modes: {
      "first-cycle": ["Primer ciclo", "Para principiantes: una misión solo pide objetos."],
      adult: [
        "Mago adulto",
        "Las misiones también piden cartas, y hay que jugar un partido de quidditch.",
      ],
    },
    auto: [
      "El juego lleva a los mortífagos",
      "Si no, los coloca un jugador, y tu rival más cercano lucha por ellos.",
    ],
    dodge: [
      "Dados de esquiva entre jugadores",
      "Tras cada golpe se tira un dado que puede duplicarlo o devolverlo.",
    ],
    corrected: [
      "Fiel al reglamento",
      "Una carta de defensa puede responder a un ataque, cada miembro del equipo recibe misiones y tú colocas tu equipo de quidditch.",
    ],
    evenChances: [
      "Igualdad de opciones (regla casera)",
      "La última ronda se juega hasta el final. Los últimos asientos y los equipos incompletos empiezan con algunos puntos.",
    ],
    lifeLimit: [
      `${LIFE_LIMIT} de vida como máximo (regla casera)`,
      "Las casillas y los eventos no te dan más, así que un gran enemigo sigue siendo peligroso.",
    ],
    lenient: [
      "Combates suaves (regla casera)",
      `Todos tienen ${LENIENT_LIFE} más de vida, y perder contra un enemigo no cuesta cartas.`,
    ],
  },

  presets: {
    standard: {
      label: "Un curso entero",
      hint: "Tres misiones, riesgos de verdad y exámenes que cuentan.",
    },
    gentle: { label: "Para peques", hint: "Un curso corto, con combates suaves." },
    printed: { label: "Original", hint: "La partida rápida del reglamento, sin reglas caseras." },
  },
} satisfies typeof english;
