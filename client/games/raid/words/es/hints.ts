import type english from "../en/hints.ts";

export default {
  advice: {
    pick: (names) => `Elige el equipo ya hecho de ${names}.`,
    power: (damage) => `Hace hasta ${damage}, y el nivel del Jefe se ajusta al equipo.`,
    aim: (who) => `Dale el Ánimo a ${who}.`,
    mostHurt: (damage) => `Ningún Pokémon tiene más daño que curar: ${damage}.`,
    hitsHard: (damage) => `Su ataque de ${damage} contará el doble.`,
    willAttack: "Su dúo ataca este turno.",
    retreat: (name) => `Retírate, para que entre ${name}.`,
    use: (name) => `Usa ${name}.`,
    chosen: (name) => `Usa ${name}, con su opción.`,
    free: "Es gratis: después atacas igualmente.",
    plain: {
      insist: ["Lucha igualmente.", "Los Ánimos ayudan incluso a un equipo débil."],
      cheer: ["Roba un Ánimo.", "Un Pokémon K.O. ayuda a los demás y luego vuelve ileso."],
      pass: ["Pasa.", "Tu Pokémon Activo no puede usar ningún ataque este turno."],
      draw: [
        "Roba una carta del Jefe.",
        "El turno del Jefe sigue hasta que lo detiene una carta o su límite.",
      ],
      endTurn: ["Pasa al turno del equipo.", "El Jefe ha jugado todas sus cartas."],
    },
  },

  reasons: {
    finishes: (left) => `Deja K.O. al Jefe: solo le quedan ${left} PS.`,
    breaks: (needed) => `Hace los ${needed} que faltan para frenar el impulso.`,
    towardBreak: (damage, needed) =>
      `Faltan ${needed} para frenar el impulso, y esto hace ${damage}.`,
    survives: (name, left, other) =>
      `${name} sale de la treta con ${left} PS. Con ${other}, podría quedar K.O.`,
    underSpikes: (other, cost) => `Así evitas las púas: ${other} podría costar ${cost} PS.`,
    capped: (cap) => `La crisálida solo deja pasar ${cap}, por grande que sea el ataque.`,
    biggest: (name, damage) => `Ningún ataque de ${name} hace más ahora: ${damage}.`,
    bears: (name, left) => `${name} puede aguantar la treta: le quedarán ${left} PS.`,
    worthMore: (damage) => `Hace ${damage}, y su efecto vale más que el resto.`,
    harmless: (damage, other) => `Hace ${damage}, sin el inconveniente de ${other}.`,
    sinks: (name, cost) =>
      `Si ${name} ataca sin moverse, las arenas movedizas le cuestan ${cost} PS.`,
    outshines: (name, other) =>
      `${name} tiene más PS que ${other}, así que el eclipse lo golpearía aquí.`,
    escapes: (name) => `La treta del Jefe dejaría K.O. a ${name} donde está.`,
    takesBlow: (name, left, other, less) =>
      `La treta del Jefe va a golpear aquí: ${name} tiene ${left} PS; ${other}, solo ${less}.`,
    shelters: (name, left) =>
      `${name} tiene ${left} PS: una carta del Jefe podría dejarlo K.O., y las cartas nunca golpean la Banca.`,
    opens: (name, attack) => `Así ${name} podrá usar ${attack}.`,
  },
} satisfies typeof english;
