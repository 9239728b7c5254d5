import { COUNTDOWN_ROUNDS, HEAD_START } from "#shared/games/hogwarts/voldemort/content/limits.ts";
import type english from "../en/rules.ts";

export default {
  rules: {
    goal: {
      title: "Dos bandos",
      text: [
        "Un jugador es Peter Pettigrew y, más tarde, lord Voldemort con seis mortífagos. Los demás son Harry, Ron y Hermione, que ganan o pierden juntos.",
        "La partida termina cuando Harry y Voldemort se encuentran. Todo lo anterior decide quién llega preparado. Los dos estandartes bajo el mapa dicen qué le falta a cada bando: toca uno para ver dónde.",
      ],
    },
    moving: {
      title: "Moverse",
      points: [
        "Empieza Pettigrew. Él y cada mortífago tiran un dado; los héroes y Voldemort tiran dos.",
        "Avanza toda la tirada, sin dar media vuelta. Puedes detenerte antes en cualquier lugar con nombre.",
        "Recoge al pasar las fichas de tu bando, dos por turno como máximo.",
        "Donde te detengas, roba los hechizos o pociones indicados, o gana la vida. Una sala común da un hechizo o una poción. Las casillas de Libro, Acción, Evento y Duelo no hacen nada.",
        "Los héroes que están en una misma casilla pueden darse fichas y cartas, antes o después de moverse.",
      ],
    },
    ritual: {
      title: "El encargo de Pettigrew",
      text: [
        "Pettigrew reúne estas cuatro fichas y las lleva al campo de quidditch, que conduce al cementerio. Hasta entonces nadie lucha.",
      ],
    },
    horcruxes: {
      title: "Los seis Horrocruxes",
      text: [
        "Un héroe que lleva el colmillo o la espada y se detiene en un Horrocrux tira un dado contra el del bando oscuro. Si saca más, lo destruye y Voldemort pierde 1 de vida. Si no, se queda allí y lo intenta de nuevo el próximo turno.",
        "El guardapelo está en el Ministerio: detente en cualquier torre y usa tus polvos flu. Vuelves a la torre cuando lo destruyes.",
      ],
    },
    rebirth: {
      title: "El regreso",
      text: [
        "Voldemort ocupa el lugar de Pettigrew y coloca seis mortífagos en torres. Deja la Piedra de la Resurrección donde quiera, y luego Harry hace lo mismo con la Varita de Saúco. Ahora Harry necesita la Piedra, y Voldemort, la Varita.",
        "En su turno, el bando oscuro tira por todos sus peones y mueve cada uno. Voldemort nunca gana vida.",
      ],
    },
    fights: {
      title: "Los combates",
      points: [
        "Un héroe y un mortífago que se cruzan deben detenerse y luchar. Ataca primero quien llega, y luego por turnos.",
        "Cada dado de ataque que alcanza la resistencia del objetivo golpea. El objetivo tira un dado de esquiva por cada golpe.",
        "Una carta de ataque sustituye a los dados y no se puede esquivar. Cada cual puede jugar tres cartas en total.",
        "Un mortífago sin vida sale de la partida. Un héroe vuelve a la salida con 1 de vida, y puede volver a luchar enseguida.",
        "Voldemort solo lucha contra Harry.",
      ],
    },
    meeting: {
      title: "El encuentro final",
      points: [
        "Si solo uno de los dos tiene su ficha, gana.",
        "Si la tienen los dos y queda un Horrocrux, gana Voldemort.",
        "Si la tienen los dos y los seis están destruidos, cada uno tira un dado: gana el más alto, y un empate se repite.",
        "Si no la tiene ninguno, pasan de largo.",
      ],
    },
    rulings: {
      title: "Aclaraciones",
      points: [
        "Ron y Hermione pueden llevar la Piedra, pero solo cuenta en manos de Harry, que se la queda. Solo Voldemort puede tomar la Varita.",
        "Accio no atrae ni la Piedra ni la Varita. Las fichas no dan ventaja en un combate.",
        "Cada bando ve todas sus cartas. El mapa, las cifras de los personajes y casi todas las cartas son de nuestra invención.",
      ],
    },
    house: { title: "Reglas caseras" },
    sheets: { title: "Los personajes" },
    cards: { title: "Hechizos y pociones" },
  },

  readings: {
    corrected: {
      horcruxes: [
        "El colmillo y la espada pueden estar en un lugar lejano. Detente en una torre y gasta tus polvos flu, o en el campo y gasta tu traslador para ir al cementerio: tomas el arma y vuelves.",
      ],
      fights: [
        "Cuando te toque, tira los dados o juega una carta, nunca las dos cosas.",
        "Cuando un ataque te alcanza, puedes responder con una carta de defensa antes de los dados de esquiva. Un escudo lo anula, y una carta de curación da antes su vida. No pierdes tu turno.",
        "Se te pregunta tengas las cartas que tengas, así que tu rival no averigua nada.",
      ],
      rulings: [
        "Solo se viaja por un arma o por el guardapelo. Los últimos polvos flu de los héroes se reservan para el guardapelo, y la espada de un héroe solitario está donde se llega a pie.",
        "La casilla de salida no es un refugio.",
      ],
    },
    plain: {
      horcruxes: [],
      fights: ["Puedes jugar una carta de defensa antes de cada uno de tus ataques."],
      rulings: [
        "Los polvos flu solo llevan a un Horrocrux que puedas atacar, y los trasladores no se usan.",
        "Nadie lucha en la casilla de salida, pero no esconde a Harry de Voldemort.",
      ],
    },
  },

  houseRules: {
    allHeroes: [
      "Con menos de cuatro jugadores, quien lleva a Harry lleva también a los héroes que nadie eligió.",
    ],
    headStart: [
      `Si juegan menos de tres héroes: por cada ausente, ya hay ${HEAD_START.horcruxes} Horrocruxes destruidos y los demás héroes tienen ${HEAD_START.life} más de vida.`,
    ],
    countdowns: [
      `${COUNTDOWN_ROUNDS} rondas después de caer el último Horrocrux, Voldemort regresa de todos modos.`,
      `En cuanto Harry tiene la Piedra o Voldemort la Varita, se encuentran como muy tarde ${COUNTDOWN_ROUNDS} rondas después.`,
    ],
  },
} satisfies typeof english;
