import { CHEER_BOOST, CHEER_HEALING } from "#shared/games/raid/content/decks.ts";
import type english from "../en/names.ts";

export default {
  names: {
    pair: (number) => `Dúo ${number}`,
    ofPair: (name, number) => `${name} (dúo ${number})`,
    byNumber: (number) => ({
      subject: `El dúo ${number}`,
      object: `el dúo ${number}`,
      owner: `del dúo ${number}`,
    }),
    byName: (name) => ({ subject: name, object: name, owner: `de ${name}` }),
    damageBy: (pair) => `Daño ${pair.owner}`,
    tapYourName: "Toca tu nombre",
    nameTaken: "Alguien ha elegido este nombre. Si es el tuyo, díselo al anfitrión.",
    pokemon: "Pokémon",
    level: (level) => `Nivel ${level}`,
    round: (round) => `Ronda ${round}`,
    attack: (number) => `Ataque ${number}`,
    hp: "PS",
    active: "Activo",
    bench: "Banca",
    knockOut: "K.O.",
    fatal: "¡K.O.!",
    heads: "Cara",
    tails: "Cruz",
    practice: "Criatura de práctica",
    cheer: "Ánimo",
    cheers: {
      double: { name: "¡Con todo!", text: "Un Pokémon hace el doble de daño este turno." },
      healAll: { name: "¡Arriba!", text: `Cura ${CHEER_HEALING} a cada Pokémon.` },
      healOne: { name: "¡Como nuevo!", text: "Cura por completo a un Pokémon." },
      calm: { name: "¡Calma!", text: "El Jefe juega como mucho una carta en su próximo turno." },
      boost: { name: "¡Todos a una!", text: `Cada ataque hace ${CHEER_BOOST} más este turno.` },
    },
  },
} satisfies typeof english;
