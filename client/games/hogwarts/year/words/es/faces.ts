import { count } from "#client/ui/phrasing.ts";
import { cardCount, placeName } from "../../../core/names.ts";
import { NOUNS } from "../../../core/nouns.ts";
import type english from "../en/faces.ts";

export default {
  luck: {
    points: ({ amount }) => `${amount < 0 ? "Pierdes" : "Ganas"} ${Math.abs(amount)} puntos.`,
    life: ({ amount }) => `${amount < 0 ? "Pierdes" : "Ganas"} ${Math.abs(amount)} de vida.`,
    token: ({ token }) => `Ganas una ficha: ${NOUNS.value[token]}.`,
    draw: ({ deck }) => `Roba ${cardCount([deck])}.`,
    gather: ({ place }) => `Ve aquí: ${placeName(place)}.`,
  },

  faces: {
    exam: (room, points) => `Te espera un examen de ${points} puntos: ${room}.`,
    everyone: "¡Para todos!",
    needed: (missions) => `Para tu misión ${missions}.`,
    floo: "En una torre: visita un lugar lejano y vuelve.",
    portkey: "En el campo de quidditch: visita el cementerio y vuelve.",
    opening: (life) => `Quita ${life} de vida al empezar.`,
    strike: (life, first) => `Quita ${life} de vida ${first ? "antes de" : "tras"} cada ataque.`,
    immune: (deck) => `Inmune a cualquier ${deck} de ataque.`,
    "attack-spell": "Un hechizo de ataque",
    "attack-potion": "Una poción de ataque",
    "defence-spell": "Un hechizo de defensa",
    "defence-potion": "Una poción de defensa",
  },

  powers: {
    dice: ({ dice }) => `Una vez: ${count(dice, "dado")} de ataque más en todo un combate.`,
    life: ({ life }) => `Una vez: gana ${life} de vida en un combate.`,
    flee: ({ steps }) => `Una vez: huye ${steps} casillas de un combate.`,
    replay: () => "Una vez: juega un segundo turno.",
    fly: () => "Una vez: vuela a una casilla fuera del colegio y vuelve.",
  },

  plainObject: "Hace falta para una misión.",
} satisfies typeof english;
