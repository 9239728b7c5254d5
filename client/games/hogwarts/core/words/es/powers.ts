import { count } from "#client/ui/phrasing.ts";
import { NOUNS } from "../../nouns.ts";
import type english from "../en/powers.ts";

export default {
  movement: {
    stretch: ({ steps }) => `Puede avanzar hasta ${count(steps, "casilla")} más.`,
    shorten: ({ steps }) => `Puede detenerse hasta ${count(steps, "casilla")} antes.`,
    bonus: ({ steps }) => `Siempre avanza ${count(steps, "casilla")} más.`,
    minimum: ({ steps }) => `Saca siempre al menos ${steps}.`,
    doubles: ({ steps }) => `Con dobles, puede avanzar hasta ${count(steps, "casilla")} más.`,
    ones: ({ steps }) => `Un dado que saca 1 vale ${steps}.`,
    stop: ({ on }) => `Puede detenerse antes en cualquier casilla de ${NOUNS.value[on]}.`,
  },

  combat: {
    sixes: ({ amount }) => `Cada 6 da ${count(amount + 1, "golpe")}.`,
    mastery: ({ deck, amount }) =>
      `Cada ${NOUNS.value[deck].toLowerCase()} de ataque quita ${amount} más de vida.`,
    reroll: () => "Repite una vez cada 1.",
    opening: ({ amount }) => `${count(amount, "dado")} más en la primera tirada.`,
    cornered: ({ life, amount }) => `${count(amount, "dado")} más con ${life} de vida o menos.`,
    serene: ({ amount }) => `Recupera ${amount} de vida tras una tirada sin golpes.`,
    mending: ({ amount }) => `Sus cartas de curación dan ${amount} más de vida.`,
    warded: ({ amount }) => `Las cartas de ataque le quitan ${amount} menos de vida.`,
    fury: ({ amount }) => `Una tirada que acierta da ${count(amount, "golpe")} más.`,
    drain: ({ amount }) => `Recupera ${amount} de vida tras una tirada que acierta.`,
    pierce: ({ amount }) => `La resistencia de su objetivo cuenta ${amount} menos.`,
    relentless: ({ amount }) => `Una tirada siempre da al menos ${count(amount, "golpe")}.`,
    wary: () => "Anula el primer ataque de un combate.",
  },

  effects: {
    damage: ({ amount }) => `Ataque: quita ${amount} de vida, en lugar de tus dados.`,
    heal: ({ amount }) => `Defensa: recupera ${amount} de vida y luego ataca.`,
    shield: () => "Defensa: anula el próximo ataque contra ti.",
    search: () => "Toma la carta que quieras del mazo de esta carta.",
    summon: () => "Antes de tirar: toma un objeto que no esté en un lugar lejano.",
    unlock: () => "Antes de tirar: ve a cualquier aula.",
    forget: () => "Antes de tirar: un rival pierde una carta al azar.",
  },
} satisfies typeof english;
