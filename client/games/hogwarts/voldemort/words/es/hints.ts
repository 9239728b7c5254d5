import { count, listOf } from "#client/ui/phrasing.ts";
import { endOf } from "#shared/games/hogwarts/voldemort/routes.ts";
import { squareName } from "../../../core/map/square-words.ts";
import { magicName, wizardName } from "../../../core/names.ts";
import { aside, targetName } from "../../narration/advice.ts";
import { thingName } from "../../narration/story.ts";
import type english from "../en/hints.ts";

export default {
  labels: {
    choose: ({ role }) => `Jugar como ${wizardName(role)}`,
    roll: () => "Tirar",
    walk: (move) =>
      `Mover a ${wizardName(move.pawn)}: ${squareName(endOf(move))}${aside([...move.take, move.foe ?? []].flat().map(targetName))}`,
    strike: () => "Golpear el Horrocrux",
    floo: () => "Ir al guardapelo",
    draw: ({ deck }) => (deck === "spell" ? "Robar hechizo" : "Robar poción"),
    give: ({ to, gift }) => `Dar a ${wizardName(to)}${aside([thingName(gift)])}`,
    cast: ({ card, target }) =>
      `Jugar ${magicName(card)}${aside(target ? [targetName(target)] : [])}`,
    attack: () => "Atacar con dados",
    pass: () => "Terminar",
    post: ({ towers }) => `Ocupar estas torres: ${listOf(towers.map(squareName))}`,
    hide: ({ square }) => `Dejarla aquí: ${squareName(square)}`,
  },

  advice: {
    fetch: (by, weapon) => `${by === "floo" ? "Polvos flu" : "Traslador"}: ${weapon}`,
    unanswered: "No jugar ninguna carta",
  },

  aims: {
    ritual: "las fichas del ritual",
    pitch: "el campo de quidditch",
    wand: "la Varita",
    harry: "Harry",
    prey: "los héroes",
    weapon: "un arma",
    horcrux: "un Horrocrux",
    handover: "el amigo que hace falta para el guardapelo",
    stone: "la Piedra",
    delivery: "Harry, que necesita la Piedra",
    voldemort: "Voldemort",
    stock: "cartas y vida para los combates",
  },

  reasons: {
    needed: "La partida no puede empezar hasta que alguien lo elija.",
    friend: "Un héroe más puede llevar un arma y proteger a Harry de los mortífagos.",
    next: (who, aim) => `${who} va hacia ${aim}.`,
    lastDie: "El dado más alto gana la partida.",
    takes: (token, use) => `Recoges una ficha: ${token}. ${use}`,
    fight: (foe, odds) => `Empieza un combate con ${foe}: cerca de un ${odds} de ganar.`,
    nearer: (aim) => `Es un paso hacia ${aim}.`,
    away: (hunter, steps) =>
      `Encontrarte con ${hunter} te haría perder, y esta casilla está a ${count(steps, "paso")} de él.`,
    leastBad: (aim) => `Esta tirada no da un camino mejor hacia ${aim}.`,
    strike: (odds) => `Todos los Horrocruxes deben caer, y cada intento tiene un ${odds} de éxito.`,
    floo: "Solo los polvos flu llegan al guardapelo, y tienes un arma para golpearlo.",
    weapon: "Hace falta el colmillo o la espada para destruir un Horrocrux.",
    draw: "La carta es gratis, y las pociones son lo que más daño hace en un combate.",
    stone: "La Piedra solo cuenta en manos de Harry.",
    arm: (who) => `Así ${who} podrá destruir Horrocruxes.`,
    done: "Aquí nada más ayudaría a tu bando.",
    post: "Son las torres libres más cercanas a los héroes que importan.",
    hide: (seeker, steps) =>
      `Ninguna casilla está más lejos de ${seeker}: ${count(steps, "paso")}.`,
    search: (card, life) => `${card} quita ${life} de vida en un combate.`,
    summon: "Te trae la ficha y te ahorra el camino.",
    forget: (who) => `${who} tendrá una carta menos para los combates.`,
    finishes: (foe) => `Si no hay respuesta, esto vence a ${foe}.`,
    sure: (life) =>
      `Quita ${life} de vida y no se puede esquivar: más de lo que prometen los dados.`,
    dice: (face) => `Cada dado de ${face} o más golpea, y no vale la pena gastar una carta.`,
    onlyDice: (face) => `No tienes cartas de ataque que jugar. Cada dado de ${face} o más golpea.`,
    shield: "Anula este ataque por completo.",
    ready: "El próximo ataque podría vencerte, y esto lo anula.",
    heal: (life, total) => `Con ${life} más de vida, tienes ${total} para aguantar el ataque.`,
    noDefence: "No tienes escudo ni carta de curación con que responder.",
    safe: "Este ataque no puede vencerte, así que guarda tus cartas.",
    wasted: (odds) => `Tiene un ${odds} de vencerte, y ninguna de tus cartas lo cambia mucho.`,
  },
} satisfies typeof english;
