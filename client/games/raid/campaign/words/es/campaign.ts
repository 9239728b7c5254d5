import type english from "../en/campaign.ts";

export default {
  title: "Campaña de incursiones",
  pitch:
    "Ocho Jefes, cada uno con un truco que aprender. Cada victoria trae nuevas criaturas a tu equipo.",
  champion: "Ha caído el último Jefe. ¡La corona del estadio es tuya!",
  fight: (place, name) => `Campaña, Jefe ${place}: ${name}`,
  difficulty: [
    "Suave",
    "Fácil",
    "Normal",
    "Con truco",
    "Duro",
    "Difícil",
    "Más difícil",
    "Muy difícil",
  ],
  locked: "Bloqueado",
  beatFirst: (name) => `Primero vence a ${name}.`,
  stars: (stars, most) => `${stars} de ${most} estrellas`,
  starsHint: "Tres estrellas por ganar sin ningún K.O., y dos con solo uno.",
  trick: "Su truco",
  tricks: {
    gloopking:
      "Muestra a qué dúo va a aplastar: pon delante a la criatura más resistente de ese dúo.",
    clatterclaw:
      "Su ola golpea a todos los de delante: antes de cada barrido, lleva a los heridos a la Banca.",
    thornjack: "Los ataques grandes pinchan a quien los hace: mientras saque las púas, pega flojo.",
    undermole: "Cava bajo la Banca: antes de un golpe bajo, pon delante al herido.",
    frostusk:
      "Cuando tome impulso, olvídate de curar y proteger: si todos pegan con todo, tropieza.",
    silkshade:
      "Los ataques grandes se desperdician en su crisálida: usa esas rondas para curar y proteger.",
    dunecoil:
      "Quien se queda quieto se hunde: en las arenas movedizas, primero retírate y luego ataca.",
    eclipsar: "Su eclipse busca al que tiene más PS de cada dúo: escóndelo en la Banca.",
  },
  order: "Sus tretas, siempre en este orden",
  prizes: "Por ganar",
  won: "Ganadas",
  joined: "Se unen a tu equipo para los próximos combates:",
  lastPrize: "Véncelo para ganar la corona del estadio.",
  alone: "En solitario",
  inRoom: "En una sala",
  whichRoom: "¿En qué sala?",
  newRoom: "Una sala nueva",
  creatures: (won, all) => `Tus criaturas: ${won} de ${all}`,
  from: (name) => `Vence a ${name}`,
  next: "Siguiente Jefe",
  back: "Campaña",
  uncounted: "Una incursión con árbitro o con tus propias cartas no cuenta para la campaña.",
  boss: "Jefe de la campaña",
} satisfies typeof english;
