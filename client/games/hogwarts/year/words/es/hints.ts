import { count } from "#client/ui/phrasing.ts";
import { MATCH_POINTS } from "#shared/games/hogwarts/quidditch/match.ts";
import { DEATH_EATER_POINTS } from "#shared/games/hogwarts/year/fight/wizard.ts";
import type english from "../en/hints.ts";

export default {
  advice: {
    choose: (what) => `Elige: ${what}.`,
    go: (place) => `Ve aquí: ${place}.`,
    take: (what) => `Toma: ${what}.`,
    use: (what) => `Usa «${what}».`,
    mission: (number) => `Inicia la misión ${number}.`,
    offer: (give, get) => `Ofrece «${give}» a cambio de «${get}».`,
    challenge: (name) => `Desafía a ${name}.`,
    discard: (card) => `Descarta «${card}».`,
    roll: "Tira los dados.",
    wait: "Espera a tu equipo.",
    attack: "Ataca con tus dados.",
    endure: "Recibe el golpe.",
    pass: "Termina tu turno.",
    accept: "Acepta el trueque.",
    decline: "Rechaza el trueque.",
    match: "Juega al quidditch.",
  },

  fightReasons: {
    clash: "Con un dado cada cual tienes las mismas opciones, y conservas tu Capa.",
    dice: (hits, left) => `Tus dados quitan cerca de ${hits} de vida, y tienes que quitar ${left}.`,
    card: (damage, left) => `Quita ${damage} de vida sin tirar, y tienes que quitar ${left}.`,
    cure: (healed, life) => `Solo tienes ${life} de vida, y te da ${healed}.`,
    shield: (life) => `Solo tienes ${life} de vida, y anula un ataque.`,
    search: "Trae una carta más fuerte, y atacas igualmente.",
    die: (dice) => `El combate está reñido, y añade ${count(dice, "dado")} a cada tirada.`,
    flee: (chance) => `Tu probabilidad de ganar solo ronda el ${chance}.`,
    helpless: "No tienes ninguna carta de defensa que puedas jugar.",
    survives: "Deberías seguir en pie, así que guarda tu carta para un golpe peor.",
    keeps: "Tus cartas de defensa servirán más después.",
  },

  journeyReasons: {
    needed: (object, number) => `La misión ${number} necesita esto: ${object}.`,
    special: (object) => `Tiene un poder que puedes usar: ${object}.`,
    place: (number) => `Es el lugar de la misión ${number}, y tienes sus objetos.`,
    guard: `Vencer al mortífago vale ${DEATH_EATER_POINTS} puntos.`,
    rival: (name) => `Si vences allí a ${name}, te llevas un botín.`,
    exam: (points) => `Allí tus libros valen ${points} puntos en exámenes.`,
    life: (life) => `Allí ganas ${life} de vida.`,
    cards: (cards) => `Allí robas ${cards}.`,
    action: (points) => `Una carta de Acción da ${points} puntos de media y, a veces, polvos flu.`,
    anyCard: "Una sala común da la carta que elijas.",
    match: `Ganar un partido vale ${MATCH_POINTS} puntos.`,
    mustPlay: "Debes jugar un partido de quidditch para terminar el curso.",
    weak: (number) => `Necesitas más vida o más cartas antes de la misión ${number}.`,
    lacksCards: (number) => `La misión ${number} aún necesita hechizos o pociones.`,
    onFoot: (aim, number, steps) =>
      `Después, para la misión ${number}: ${aim}, ${count(steps, "casilla")} más allá.`,
    floo: (aim, number) =>
      `Después, para la misión ${number}: ${aim}, con polvos flu desde una torre.`,
    portkey: (aim, number) =>
      `Después, para la misión ${number}: ${aim}, con un traslador desde el campo.`,
  },

  reasons: {
    sheet: (life, dice) => `${life} de vida y ${count(dice, "dado")} de ataque.`,
    post: "Quien pase por esta torre tendrá que luchar contra él.",
    mission: (points, chance) =>
      `Vale ${points} puntos, y tu probabilidad de ganar ronda el ${chance}.`,
    wait: (number) => `La misión ${number} necesita aquí a todo tu equipo.`,
    again: "Juegas otro turno después de este.",
    laid: (number) => `La misión ${number} pide esa carta.`,
    stronger: (number) => `Esa carta te ayudará a ganar la misión ${number}.`,
    forget: (name, points) => `${name}, que tiene ${points} puntos, pierde una carta.`,
    book: "Un libro es un examen que aprobar, y vale hasta 20 puntos.",
    magic: (number) => `Los hechizos y las pociones te ayudarán a ganar la misión ${number}.`,
    nothingLost: "El objeto que das no les hace más falta a tus misiones que este.",
    mate: "Se queda en tu equipo.",
    keep: "El objeto que darías te sirve más.",
    prize: (name) => `Si ganas, le quitas un botín a ${name}.`,
    denied: "Puede que tu rival lo necesite.",
    discard: "Es la carta que menos falta te hará.",
    neededAgain: "Otra de tus misiones lo necesita, y vas a pasar por allí.",
    put: "Allí hay pocos objetos, así que ningún rival encontrará muchos en un viaje.",
    noPrize: "Tus seis objetos te sirven más.",
  },
} satisfies typeof english;
