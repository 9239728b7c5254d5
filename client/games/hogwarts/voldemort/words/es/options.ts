import { HEAD_START } from "#shared/games/hogwarts/voldemort/content/limits.ts";
import type english from "../en/options.ts";

export default {
  presets: {
    standard: {
      label: "Estándar",
      hint: "Tres héroes contra el bando oscuro, jueguen cuantos jueguen.",
    },
    "one-hero": {
      label: "Un héroe por persona",
      hint: "Un solo peón del que ocuparse. Un equipo pequeño empieza con ventaja.",
    },
    printed: {
      label: "Original",
      hint: "El reglamento, sin reglas caseras. Difícil con menos de tres héroes.",
    },
  },

  fields: {
    corrected: {
      label: "Fiel al reglamento",
      hint: "Una carta de defensa puede responder a un ataque. Se juegan los dados o una carta. La salida no es refugio. El colmillo y la espada pueden estar lejos.",
    },
    allHeroes: {
      label: "Siempre tres héroes (regla casera)",
      hint: "Con menos de cuatro jugadores, quien lleva a Harry lleva también a los héroes que nadie eligió.",
    },
    headStart: {
      label: "Ventaja (regla casera)",
      hint: `Por cada héroe ausente, ya hay ${HEAD_START.horcruxes} Horrocruxes destruidos y los demás héroes tienen ${HEAD_START.life} más de vida.`,
    },
    countdowns: {
      label: "Cuentas atrás (regla casera)",
      hint: "Ni el regreso ni el encuentro final se pueden aplazar para siempre.",
    },
  },
} satisfies typeof english;
