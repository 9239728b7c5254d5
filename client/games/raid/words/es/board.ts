import { KNOCK_OUT_LIMIT } from "#shared/games/raid/damage.ts";
import type english from "../en/board.ts";

export default {
  hand: {
    hand: "Te toca",
    watching: "Lo que está pasando",
    yours: (name) => `Tu ${name}`,
    retreat: "Retirada",
    bringIn: (name) => `Entra ${name}`,
    ability: "Habilidad",
    chosen: "con la opción",
    left: (hp) => `quedan ${hp} PS`,
    pass: "Pasar",
    cheer: "Robar un Ánimo",
    draw: "Robar carta del Jefe",
    endTurn: "Turno del equipo",
    coin: "Lanzar una moneda",
    deal: (damage) => (damage === 0 ? "Sin daño" : `Hacer ${damage}`),
    withCheers: "con los Ánimos",
    dealFirst: (damage, pairs) =>
      pairs === 1 ? `tras hacer ${damage}` : `tras ${damage} por ${pairs} dúos`,
    wasTotal: (damage, pairs) => `si ${damage} era por ${pairs} dúos`,
    erase: "Borrar",
    apply: "Aplicar",
    bonuses: "Los Ánimos y otros extras se suman solos.",
    result: {
      damage: "Daño al Jefe",
      recoil: "Daño a sí mismo",
      benchDamage: "Daño al compañero",
      heal: "Cura a sí mismo",
      healPartner: "Cura al compañero",
      guard: "Daño evitado después",
    },
  },

  arena: {
    health: "PS del Jefe",
    knockOuts: (knockOuts) => `K.O.: ${knockOuts} de ${KNOCK_OUT_LIMIT}`,
    limit: (cards) => (cards === 1 ? "1 carta por turno" : `Hasta ${cards} cartas/turno`),
  },

  cardFace: {
    ability: "Habilidad",
    manual: "Tú escribes el resultado.",
    allIgnored: "Su texto no se aplica en una incursión.",
    ignored: (text) => `No se aplica en una incursión: ${text}`,
    atFirst: (damage) => `${damage} en el primer turno`,
    weakness: "Debilidad",
    resistance: "Resistencia",
  },

  deckCards: { again: "Roba otra", stop: "Alto", limit: "Límite" },

  mats: {
    aim: (who) => `Dar el Ánimo a ${who}`,
    knockOut: (who) => `Dejar K.O. a ${who}`,
    threat: (damage) => `va a recibir ${damage}`,
    callKnockOut: "¿K.O.?",
    double: "Daño ×2",
    spent: (kind) => `${kind} usado`,
  },

  playedCards: {
    played: "Cartas del Jefe",
    inPlay: "Cartas en juego",
    enlarge: "Ampliar las cartas en juego",
  },

  ploys: {
    title: "Las tretas del Jefe",
    now: "Esta ronda",
    next: "Próxima ronda",
    soon: "Luego",
    toBreak: (damage) => `faltan ${damage}`,
    broken: "¡Frenado!",
    safe: "Su golpe no llegará.",
  },
} satisfies typeof english;
