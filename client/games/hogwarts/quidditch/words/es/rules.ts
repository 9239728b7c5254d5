import type english from "../en/rules.ts";

export default {
  rules: {
    match: {
      title: "Un partido de quidditch",
      text: [
        "Un partido tiene dos fases. Primero marca dos goles: con cada uno robas una carta. Después da la vuelta al campo con tu buscador: gana quien atrapa la snitch dorada.",
        "Cada equipo tiene un guardián (guantes grandes), dos golpeadores (bate) y tres cazadores (inclinados hacia delante). La pelota roja es la quaffle, y las negras son las bludgers.",
      ],
    },
    placing: {
      title: "La alineación",
      text: [
        "Cada equipo coloca a sus jugadores por turno, o deja la alineación habitual con un toque. Luego cada cual tira un dado, y empieza el más alto.",
      ],
      points: [
        "El guardián: en uno de los tres aros.",
        "Los dos golpeadores: en la línea clara, delante de los aros.",
        "Los tres cazadores: en las dos filas siguientes.",
      ],
    },
    fixed: {
      title: "La alineación",
      text: [
        "En esta mesa, los dos equipos empiezan como en la imagen. Cada cual tira un dado, y empieza el más alto.",
      ],
    },
    goals: {
      title: "Primera fase: dos goles",
      text: ["Dos dados te dan las acciones del turno. Gástalas en los jugadores que quieras."],
      points: [
        "Volar: una acción por casilla, rodeando a los rivales. Un cazador recoge al pasar una quaffle suelta. El guardián se queda en su área, y nadie más entra en ella.",
        "Pasar: una acción por cada casilla entre la quaffle y uno de tus cazadores. Toca ese cazador y luego «Pasar aquí».",
        "Quitar la quaffle: atraviesa con un cazador la casilla del cazador que la lleva, hasta una casilla vacía, por una acción más.",
        "Lanzar: una acción, desde la línea clara delante de los aros. Cada cual tira un dado, y el guardián la detiene si saca igual o más. Después, la quaffle es del guardián.",
        "Bludger: un golpeador que llega a una la envía en línea recta, tan lejos como marque un dado. Un rival en su camino tira, y queda fuera con 1, 2 o 3.",
        "Sin guardián, todo lanzamiento es gol. Derribar a los tres cazadores también gana esta fase.",
      ],
    },
    race: {
      title: "Segunda fase: la snitch",
      text: [
        "Tira primero quien ganó la primera fase. Tu buscador vuela lo que marquen dos dados, y luego puedes jugar una carta. Gana quien complete antes la vuelta de 24 casillas.",
      ],
    },
    rulings: {
      title: "Aclaraciones del quidditch",
      points: [
        "Un jugador puede pasar por la casilla de un compañero, pero no detenerse en ella.",
        "Si el guardián aún tiene la quaffle al final del turno de su equipo, esta va a la línea de tiro. Lo mismo pasa con una bludger que se detiene en el área de un guardián.",
        "Una bludger pasa de largo a los compañeros y a quien la esquiva, y se detiene sobre quien derriba.",
        "Un golpeador no puede detenerse sobre una quaffle suelta. Al guardián no se le puede quitar.",
        "Las cifras de las cartas, y todas las cartas menos tres, son de nuestra invención.",
      ],
    },
  },
} satisfies typeof english;
