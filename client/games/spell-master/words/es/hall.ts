import { LAST_ROUND, SPELLS_PER_TIER } from "#shared/games/spell-master/rounds.ts";
import { amounts } from "../../narration/names.ts";
import type english from "../en/hall.ts";

export default {
  summary: (round, open) => `Ronda ${round} de ${LAST_ROUND}. Exámenes abiertos: ${open}.`,

  lastRound: "¡Última ronda!",

  handIn: {
    sit: "Hacer el examen",
    handIn: "Entregarla",
    honours: "Con honores",
    stake: (points, years) =>
      `Los honores suman ${amounts.value.points(points)} si apruebas. Tienes ${amounts.value.years(years)}.`,
    short: (years) => `Necesitas ${amounts.value.years(years)} más para los honores.`,
    later: "La carta sale ahora de tu pantalla. Su examen abre tu próximo turno.",
    notNow: "Espera tu turno.",
  },

  records: {
    title: "Hechizos aprobados",
    none: "Aún ningún hechizo.",
    held: "en la mano",
    last: "Último examen",
    progress: (tier, spells) => `${tier}: ${spells} de ${SPELLS_PER_TIER}`,
  },

  satchel: {
    forgo: "Perderás el resto de tu turno.",
    hand: "Tus cartas",
    piles: "Los mazos",
    empty: "Sin cartas: pasa por una casa para robar una.",
    waiting: "Entregada",
    past: "Ya es tarde",
    pile: (tier, cards) => `${tier}: ${cards}`,
  },

  savings: { exam: "Examen", honours: "Honores", paid: "años suficientes", noCard: "Sin carta" },
} satisfies typeof english;
