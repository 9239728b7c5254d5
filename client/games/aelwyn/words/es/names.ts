import type english from "../en/names.ts";

export default {
  names: {
    hero: {
      tank: "Tanque",
      archer: "Arquero",
      healer: "Sanador",
      thief: "Ladrón",
      mage: "Mago",
      monk: "Monje",
    },
    theHero: {
      tank: "el Tanque",
      archer: "el Arquero",
      healer: "el Sanador",
      thief: "el Ladrón",
      mage: "el Mago",
      monk: "el Monje",
    },
    power: {
      tank: "Recibe medio daño. En Combate, protege a un héroe por las flechas.",
      archer:
        "A salvo en Distancia. Puede guardar su disparo una ronda.",
      healer: "Cura desde cualquier casilla. Reparte curas, reanima y libera.",
      thief: "Abre cofres desde cualquier casilla. Coloca las rocas.",
      mage: "Reparte los muros por las flechas.",
      monk: "Con 10 o más en Teletransporte, lleva otro dado.",
    },
    discipline: {
      fight: "Combate",
      distance: "Distancia",
      heal: "Cura",
      chest: "Cofre",
      wall: "Muro",
      teleport: "Teletransporte",
    },
    total: { attack: "Ataque", healing: "Curación", chests: "Cofres", walls: "Muros" },
    spell: { silence: "Silencio", berserk: "Furia", demon: "Demonio", possession: "Posesión" },
    effect: {
      silence: "Esta ronda no se puede hablar ni señalar.",
      berserk: "Esta ronda, el daño que pasa se duplica.",
      demon: "Todos los dados se lanzan a ciegas, y el ataque no cuenta.",
      possession: "Cada héroe en juego recibe una placa. La azul lo vuelve traidor.",
    },
    harmless: "En esta mesa no atrapa a nadie.",
    pillar: {
      silence: "el pilar del Silencio",
      berserk: "el pilar de la Furia",
      demon: "el pilar del Demonio",
      possession: "el pilar de la Posesión",
      nw: "el pilar blanco del noroeste",
      ne: "el pilar blanco del noreste",
      se: "el pilar blanco del sureste",
      sw: "el pilar blanco del suroeste",
    },
    status: {
      standing: "sin protección",
      guarded: "protegido por una roca amarilla",
      fallen: "destruido",
      open: "abierto",
      sealed: "sellado por una roca roja",
      stirring: "sin sello, e inofensivo hasta la próxima ronda",
    },
    rock: { red: "una roca roja", yellow: "una roca amarilla", black: "la roca negra" },
    level: { printed: "Clásico", heroic: "Heroico", legendary: "Legendario" },
  },
} satisfies typeof english;
