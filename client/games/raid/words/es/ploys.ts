import type english from "../en/ploys.ts";

export default {
  ploys: {
    aim: {
      name: "En la mira",
      text: ({ damage, pair }) => `Hará ${damage} al Pokémon Activo ${pair?.owner ?? "de un dúo"}.`,
      answer: "Protégete, o haz entrar al más resistente.",
    },
    sweep: {
      name: "Barrido",
      text: ({ damage }) => `Hará ${damage} a cada Pokémon Activo.`,
      answer: "Refugia a los heridos en la Banca.",
    },
    lowBlow: {
      name: "Golpe bajo",
      text: ({ damage }) => `Hará ${damage} a cada Pokémon en Banca.`,
      answer: "La Banca no es refugio: cura a quien esté en ella, o hazlo entrar.",
    },
    windUp: {
      name: "Impulso",
      text: ({ damage, limit }) => `Haz ${limit} este turno, o cada Activo recibe ${damage}.`,
      answer: "Hay que pegar fuerte, todos a una. Ayuda haber cargado la ronda anterior.",
    },
    spikes: {
      name: "Púas",
      text: ({ damage, limit }) =>
        `Un ataque de ${limit} o más le cuesta ${damage} PS a su Pokémon.`,
      answer: "Usa un ataque menor, salvo que a tu Pokémon le sobren PS.",
    },
    shell: {
      name: "Crisálida",
      text: ({ limit }) => `Ningún ataque hace más de ${limit} este turno.`,
      answer: "Los ataques grandes se desperdician: cura, protégete o carga.",
    },
    quicksand: {
      name: "Arenas movedizas",
      text: ({ damage }) =>
        `Un Pokémon que ataca sin haber entrado este turno pierde ${damage} PS.`,
      answer: "Primero retírate, y ataca con el que entra.",
    },
    eclipse: {
      name: "Eclipse",
      text: ({ damage }) => `Hará ${damage} a cada Pokémon Activo con más PS que su compañero.`,
      answer: "Termina el turno con el Pokémon más débil delante.",
    },
    doze: {
      name: "Siesta",
      text: () => "No atacará esta ronda.",
      answer: "Hasta un Pokémon herido está a salvo: usa tu mayor ataque.",
    },
  },
} satisfies typeof english;
