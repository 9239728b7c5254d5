import { count } from "#client/ui/phrasing.ts";
import { LIFE_LIMIT } from "#shared/games/hogwarts/year/options.ts";
import type english from "../en/status.ts";

export default {
  position: {
    round: (round) => `Ronda ${round}.`,
    pupil: (who, place, life, points) =>
      `${who}: ${place}, ${life} de vida, ${count(points, "punto")}.`,
    holds: (objects) => `Lleva: ${objects}.`,
    foe: (name, life) => `El enemigo es ${name}, con ${life} de vida.`,
  },

  refusals: {
    pupil_taken: "Alguien ya ha elegido ese personaje.",
    not_a_free_tower: "Cada mortífago necesita su propia torre.",
    not_in_hand: "Esa carta no está en tu mano.",
    not_held: "Ese objeto no está disponible.",
    not_there: "Ese objeto no está en tu camino.",
    two_objects_a_turn: "Puedes recoger dos objetos por turno.",
    six_objects: "Puedes llevar seis objetos: deja uno a cambio.",
    needless_swap: "Tienes sitio, así que no dejas nada.",
    no_token: "No tienes ficha para ese viaje.",
    wrong_square: "Eso no se puede hacer en esta casilla.",
    wrong_target: "No se puede apuntar ahí.",
    not_your_mission: "Esa no es una de tus misiones.",
    objects_missing: "Aún no tienes los objetos de la misión.",
    cards_missing: "Aún no tienes las cartas de la misión.",
    team_missing: "Todo tu equipo debe estar en el lugar de la misión.",
    nobody_to_wait_for: "Ya no queda nadie a quien esperar.",
    needed_for_mission: "Esta misión necesita ese objeto.",
    immune: "Este enemigo es inmune a esa carta.",
    answer_first: "Llega un ataque: responde, o recíbelo.",
    no_such_death_eater: "Ese mortífago no está en el castillo.",
    nothing_to_take: "No hay nada así que llevarse.",
    must_choose: "Elige tu botín.",
  },

  effects: {
    start: "Aquí nadie lucha.",
    action: "Descubre una carta de Acción.",
    event: "Descubre un Evento, para todos.",
    duel: "Un duelo, por tres cartas.",
    tower: "Aquí funcionan los polvos flu.",
    classroom: "Un examen, con el libro adecuado.",
    "common-room": "Roba una carta, u ofrece un trueque.",
    pitch: "Juega al quidditch, o usa un traslador.",
  },

  squares: {
    start: "Nadie se cruza con un peón que aún no ha salido.",
    limit: `Sin pasar de ${LIFE_LIMIT}.`,
  },

  yours: {
    choose: "Elige tu personaje.",
    post: "Coloca un mortífago en una torre.",
    start: "Te toca: tira los dados.",
    walk: "Toca una casilla iluminada.",
    flee: "Huye cinco casillas: toca una iluminada.",
    meet: "Elige contra quién luchar.",
    pick: "Elige el mortífago de tu rival.",
    place: "Tu turno está terminando.",
    barter: "Te ofrecen un trueque.",
    fight: "Ataca con tus dados, o juega una carta.",
    spoils: "Has ganado: elige tu botín.",
    forfeit: (left) => `Duelo perdido: descarta ${count(left, "carta")}.`,
    put: "Devuelve al mapa el objeto usado.",
    over: "El curso ha terminado.",
  },

  offers: {
    mission: "Aquí puedes iniciar tu misión.",
    wait: "Espera aquí a tu equipo, o sigue.",
    draw: "Sala común: roba una carta.",
    challenge: "Un partido de quidditch vale 40 puntos.",
    travel: "Visita un lugar lejano, o termina el turno.",
  },

  reports: {
    choose: (name) => `${name} elige su personaje.`,
    clash: "Combate: un dado cada cual.",
    cloak: "Lucha, o huye bajo la Capa.",
    runner: "Llevas al mortífago: ¡ataca!",
    answer: "Juega una defensa, o recibe el golpe.",
    picking: (name) => `${name} elige el mortífago.`,
    fight: (name) => `${name} está luchando.`,
    other: (name) => `Juega ${name}.`,
  },
} satisfies typeof english;
