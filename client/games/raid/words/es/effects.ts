import { count } from "#client/ui/phrasing.ts";
import type english from "../en/effects.ts";
import type { Phrases } from "../en/effects.ts";

const phrases: Phrases = {
  types: {
    grass: "Planta",
    fire: "Fuego",
    water: "Agua",
    lightning: "Rayo",
    psychic: "Psíquico",
    fighting: "Lucha",
    darkness: "Oscuro",
    metal: "Metálico",
    fairy: "Hada",
    dragon: "Dragón",
    colorless: "Incoloro",
  },
  coins(coins) {
    if (coins === "untilTails") return "lanza una moneda hasta que salga cruz";
    return coins === 1 ? "lanza una moneda" : `lanza ${coins} monedas`;
  },
  conditions: {
    heads: "si sale cara",
    tails: "si sale cruz",
    allHeads: "si todas son cara",
    allTails: "si todas son cruz",
    hurt: "si está herido",
    unhurt: "si está ileso",
    partnerHurt: "si su compañero está herido",
    bossHurt: "si el Jefe está herido",
    bossUnhurt: "si el Jefe está ileso",
    stayed: "salvo que acabe de salir de la Banca",
    cameIn: "si acaba de salir de la Banca",
    chosen: "si quieres",
  },
  exactly: (heads) => `con exactamente ${count(heads, "cara")}`,
  provided: (condition, effects) => `${condition}, ${effects}`,
  counts: {
    heads: "por cada cara",
    tails: "por cada cruz",
    ownCounters: "por cada 10 de daño que tenga",
    partnerCounters: "por cada 10 de daño que tenga su compañero",
    bossCounters: "por cada 10 de daño que tenga el Jefe",
    partner: "si su compañero sigue en pie",
  },
  patients: {
    self: "este Pokémon",
    partner: "su compañero",
    both: "tus dos Pokémon",
    active: "tu Pokémon Activo",
    neediest: "tu Pokémon más herido",
  },
  effect(effect, patient, alone) {
    switch (effect.kind) {
      case "damage":
        if (effect.amount < 0) return `${-effect.amount} menos de daño`;
        return alone ? `${effect.amount} de daño` : `${effect.amount} más de daño`;
      case "fail":
        return "el ataque no hace nada";
      case "recoil":
        return `se hace ${effect.amount} de daño`;
      case "benchDamage":
        return `${effect.amount} de daño a tu Banca`;
      case "heal":
        if (effect.amount === "all") return `cura por completo a ${patient}`;
        if (effect.amount === "dealt") return `cura a ${patient} tanto como el daño hecho`;
        return `cura ${effect.amount} a ${patient}`;
      case "guard":
        return `recibe ${effect.amount} menos en el próximo turno del Jefe`;
      case "shield":
        return "no recibe daño en el próximo turno del Jefe";
      case "weaken":
        return `el Jefe hace ${effect.amount} menos en su próximo turno`;
      case "charge":
        return `${effect.attack === undefined ? "" : `el ataque ${effect.attack + 1} `}hace ${effect.amount} más el próximo turno`;
      case "rest":
        return `${effect.what === "all" ? "no puede atacar" : "no se puede usar"} el próximo turno`;
      case "switch":
        return "se cambia por su compañero";
    }
  },
  passive(passive) {
    const team = "team" in passive && passive.team;
    switch (passive.kind) {
      case "armour":
        return `${team ? "tus dos Pokémon reciben" : "recibe"} ${passive.amount} menos del Jefe`;
      case "boost":
        return `${team ? "tus dos Pokémon hacen" : "hace"} ${passive.amount} más de daño`;
      case "thorns":
        return `hace ${passive.amount} al Jefe cada vez que este lo hiere`;
      case "dodge":
        return "lanza una moneda cuando lo atacan, y no recibe daño si sale cara";
      case "sturdy":
        return "si está ileso, resiste cualquier golpe con 10 PS";
    }
  },
  mark(mark) {
    switch (mark.kind) {
      case "guard":
        return `Guardia ${mark.amount}`;
      case "shield":
        return "Protegido";
      case "weaken":
        return `Fuerza −${mark.amount}`;
      case "charge":
        return `Carga +${mark.amount}`;
      case "rest":
        return mark.attack === null ? "En reposo" : "Un ataque en reposo";
    }
  },
  from: {
    active: "una vez por turno, en el Puesto Activo",
    bench: "una vez por turno, desde la Banca",
    anywhere: "una vez por turno",
  },
  once: (kind) => `un solo ${kind} por dúo y partida`,
  range: (min, max, mean) =>
    `${max === null ? `${min} o más` : `de ${min} a ${max}`}, ${mean} de media`,
};

export default {
  effects: phrases,
} satisfies typeof english;
