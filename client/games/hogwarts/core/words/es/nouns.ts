import type english from "../en/nouns.ts";

export default {
  nouns: {
    spell: "Hechizo",
    potion: "Poción",
    book: "Libro",
    action: "Acción",
    event: "Evento",
    duel: "Duelo",
    object: "Objeto",
    mission: "Misión",
    quidditch: "Quidditch",
    life: "Vida",
    resistance: "Resistencia",
    dice: "Dados de ataque",
    floo: "Polvos flu",
    portkey: "Traslador",
    points: "Puntos",
  },

  refusals: {
    no_way: "Un muro cierra el paso.",
    turning_back: "No puedes dar media vuelta mientras te mueves.",
    too_far: "Eso está más lejos que tu tirada.",
    must_stop: "Alguien te detiene por el camino.",
    cannot_stop: "Solo puedes detenerte antes en un lugar con nombre.",
    not_in_a_fight: "Esa carta se juega antes de tirar, no en un combate.",
    one_defence: "Ya has jugado tu carta de defensa: ahora ataca.",
    card_limit: "No puedes jugar más cartas así en este combate.",
    not_a_defence: "Solo un escudo o una carta de curación puede responder a un ataque.",
  },
} satisfies typeof english;
