import type english from "../en/rules.ts";

export default {
  rules: {
    goal: {
      title: "El objetivo",
      text: [
        "Cuatro dúos de Pokémon se unen contra un Jefe gigante. Todo el equipo gana cuando su daño alcanza los PS del Jefe, y pierde con el cuarto Fuera de Combate (K.O.).",
        "Con menos de cuatro jugadores, algunos llevan varios dúos.",
      ],
    },
    teams: {
      title: "Equipos y nivel",
      text: [
        "Cada dúo tiene un Pokémon Activo, que lucha, y otro en la Banca. Toma el mayor daño impreso de cada dúo y suma los cuatro números: eso fija el nivel del Jefe.",
      ],
      points: [
        "Menos de 400: nivel 1. Con menos de 250 es difícil ganar.",
        "De 400 a 590: nivel 2.",
        "600 o más: nivel 3.",
      ],
    },
    ignoreText:
      "En esta mesa solo cuentan los números impresos: los textos y las habilidades no hacen nada.",
    fixedLevel: (level) => `En esta mesa el nivel es ${level}, sea cual sea el total.`,
    roster:
      "En la campaña eliges entre las criaturas ganadas antes de este Jefe, cada una para un solo dúo.",
    drawn: "Ninguna treta sale dos veces en tres rondas.",
    inOrder: "Un Jefe de la campaña siempre juega sus tretas en el mismo orden.",
    ploys: {
      title: "Las tretas del Jefe (regla casera)",
      text: [
        "El reglamento no tiene tretas. Con esta regla casera, el Jefe anuncia una al empezar cada ronda y muestra también la siguiente. Cenidragón y Musgolilla tienen entonces sus propias cifras.",
      ],
      points: [
        "El golpe de una treta cae al empezar el turno del Jefe, antes de sus cartas, sobre quien esté allí en ese momento.",
        "Las guardias y las armaduras suavizan un golpe, pero no las púas ni las arenas movedizas.",
        "Un golpe no afecta a un Pokémon que acaba de volver de un K.O.",
      ],
    },
    turn: {
      title: "El turno del equipo",
      text: ["Los dúos juegan en orden, del 1 al 4. No hay Energía: todos los ataques son gratis."],
      points: [
        "Puedes retirarte: tus dos Pokémon intercambian sus puestos y conservan su daño.",
        "Puedes usar cada habilidad una vez.",
        "Después, ataca. Lo que pida el texto se hace si es posible y, si no, se ignora.",
        "Cada dúo tiene un solo ataque GX en toda la partida.",
      ],
    },
    boss: {
      title: "El turno del Jefe",
      text: [
        "Se roba una carta: indica un ataque y el dúo cuyo Pokémon Activo lo recibe. Si dice que robes otra, sigue otra, hasta el límite del Jefe.",
        "Con la opción de Debilidad, un Pokémon débil al tipo del Jefe recibe el doble, y uno que lo resiste recibe menos.",
      ],
    },
    cheers: {
      title: "K.O. y Ánimos",
      text: [
        "Un Pokémon cuyo daño alcanza sus PS queda Fuera de Combate y no se le puede atacar. Al empezar el siguiente turno del equipo roba un Ánimo, y su dúo no hace nada más. Vuelve ileso al final de ese turno.",
      ],
    },
    rulings: {
      title: "Aclaraciones",
      points: [
        "La cuenta de K.O. nunca baja. Con el cuarto se pierde al instante, aunque lo cause el ataque que habría ganado.",
        "Una carta dirigida a un Pokémon K.O. se sustituye y no cuenta para el límite. Una baraja agotada se vuelve a barajar.",
        "Un Pokémon que queda K.O. en el turno del equipo, Activo o en Banca, anima en el siguiente.",
        "El Jefe no tiene Debilidad, Resistencia ni Coste de Retirada, y no sufre Condiciones Especiales.",
        "El daño a la Banca, y «tus Pokémon» en una carta, se refieren solo a tu dúo.",
        "Un efecto duradero termina cuando su Pokémon deja el Puesto Activo.",
        "Quien roba un Ánimo elige quién lo recibe. Los 50 de más se suman antes de duplicar.",
        "Un dúo solo pasa si no puede atacar.",
      ],
    },
    cards: {
      title: "Las cartas",
      text: [
        "Las tres primeras son las que nombra el reglamento. Las criaturas de práctica son de nuestra invención. Las cifras de Drednaw como Jefe y de las dos barajas proceden de fuentes indirectas.",
      ],
    },
  },
} satisfies typeof english;
