import { count } from "#client/ui/phrasing.ts";
import type english from "../en/status.ts";

export default {
  sides: { dark: "El bando oscuro", heroes: "Los héroes" },

  tasks: {
    gather: "Reunir 4 fichas",
    graveyard: "Llegar al campo",
    wand: "Buscar la Varita",
    catch_harry: "Atrapar a Harry",
    weapon: "Buscar colmillo o espada",
    horcruxes: "Destruir Horrocruxes",
    wait: "Prepararse: va a volver",
    stone: "Llevar la Piedra a Harry",
    catch_voldemort: "Harry, alcanza a Voldemort",
  },

  position: {
    round: (round) => `Ronda ${round}`,
    returns: (rounds) =>
      rounds > 0 ? `Regreso en ${count(rounds, "ronda")}` : "Última antes del regreso",
    meets: (rounds) =>
      rounds > 0 ? `Encuentro en ${count(rounds, "ronda")}` : "Última antes del encuentro",
    forecast: {
      dark: "Voldemort gana si alcanza a Harry",
      heroes: "Harry gana si alcanza a Voldemort",
      duel: "Harry contra Voldemort: decide un dado",
      none: "Harry está a salvo de Voldemort",
    },
    life: (life) => `${life} de vida`,
    no_wand: "Harry tenía la Piedra, y Voldemort se enfrentó a él sin la Varita.",
    no_stone: "Voldemort tenía la Varita, y Harry se enfrentó a él sin la Piedra.",
    horcruxes_left: "Voldemort tenía la Varita, y aún quedaba un Horrocrux.",
    final_roll: (winner) => `${winner} ganó la última tirada.`,
    resigned: "El otro bando abandonó.",
    destroyed: "Horrocruxes destruidos",
    beaten: "Mortífagos vencidos",
    rounds: "Rondas",
    unfound: "Sin encontrar",
  },

  refusals: {
    not_now: "Ahora no se puede hacer eso.",
    role_taken: "Alguien ya ha elegido ese personaje.",
    role_needed: "Alguien tiene que ser Pettigrew, y alguien Harry.",
    wrong_pawn: "No le toca a ese personaje.",
    wrong_square: "Eso no se puede hacer en esta casilla.",
    wrong_target: "No hay nada sobre lo que usarlo.",
    other_side: "Esa ficha no es para este personaje.",
    not_on_the_way: "Esa ficha no está en tu camino.",
    two_a_turn: "Solo puedes recoger dos fichas por turno.",
    not_held: "No tienes eso.",
    no_weapon: "Hace falta el colmillo o la espada para destruir un Horrocrux.",
    no_floo: "No te quedan polvos flu.",
    last_floo: "Los últimos polvos flu de los héroes se reservan para el guardapelo.",
    no_portkey: "No te queda ningún traslador.",
    answer_first: "Primero responde al ataque, o recíbelo.",
    pinned: "Primero debes destruir este Horrocrux.",
    keeps_stone: "Harry se queda con la Piedra.",
  },

  squares: {
    draw: (cards) => `Roba ${cards}.`,
    gain: (life) => `Gana ${life} de vida.`,
    either: "Roba un hechizo o una poción.",
    strike: (horcrux) => `Horrocrux por destruir: ${horcrux}.`,
    unarmed: "Un Horrocrux, pero hace falta el colmillo o la espada.",
    floo: "Desde aquí, los polvos flu llevan al guardapelo.",
    fetch: (by, weapon) =>
      `Desde aquí, ${by === "floo" ? "los polvos flu llevan" : "un traslador lleva"} a un arma: ${weapon}.`,
    ritual: "Con sus cuatro fichas, Pettigrew trae de vuelta a Voldemort desde aquí.",
    safe: "Aquí nadie lucha.",
    nothing: "Aquí no pasa nada.",
  },

  moments: {
    choose: ["elige tu personaje", "elige su personaje"],
    roll: ["tira para moverte", "va a tirar"],
    rollAll: ["tira por todos tus peones", "va a tirar"],
    pinned: ["golpea otra vez el Horrocrux", "vuelve a golpear el Horrocrux"],
    walk: ["elige una casilla iluminada", "se está moviendo"],
    march: ["acepta o cambia cada camino", "mueve al bando oscuro"],
    place: ["elige qué hacer aquí", "está decidiendo"],
    give: ["da una carta, o termina", "está decidiendo"],
    fight: ["ataca, o juega una carta", "está atacando"],
    answer: ["responde al ataque, o recíbelo", "puede responder al ataque"],
    post: ["pon a los mortífagos en torres", "está colocando a los mortífagos"],
    stone: ["deja la Piedra lejos de Harry", "está colocando la Piedra"],
    wand: ["deja la Varita lejos de Voldemort", "está colocando la Varita"],
    final: ["tira el último dado", "va a tirar el último dado"],
  },

  status: {
    over: "La partida ha terminado.",
    fought: "El combate ha terminado.",
    order: (who, what) => `${who}: ${what}.`,
  },
} satisfies typeof english;
