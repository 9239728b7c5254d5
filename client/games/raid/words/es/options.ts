import type english from "../en/options.ts";

export default {
  options: {
    boss: "Jefe",
    bosses: {
      drednaw: "El Jefe del reglamento. Ideal para una primera incursión.",
      mossmoth: "Un Jefe de práctica de nuestra invención, que encadena ataques.",
      cindrake: "Un Jefe de práctica de nuestra invención, que pega fuerte: un combate de verdad.",
    },
    custom: "Un Jefe creado en el editor.",
    level: "Nivel",
    auto: "Automático",
    autoHint: "El nivel depende de la fuerza de los Pokémon elegidos.",
    light: [
      "Nuestras propias cartas en la mesa",
      "El juego no conoce ningún Pokémon: cada cual escribe su daño.",
    ],
    noPloys: "No hay tretas con un Jefe del editor, ni con tus propias cartas en la mesa.",
    switches: {
      ploys: [
        "Las tretas del Jefe (regla casera)",
        "En cada ronda el Jefe anuncia lo que hará, y el equipo debe responder.",
      ],
      mixedTeams: ["Equipos mixtos", "Los equipos ya hechos son dos criaturas que se ayudan."],
      hosted: [
        "El anfitrión arbitra",
        "Puede corregir y deshacer, y las cartas del Jefe se roban a mano.",
      ],
      bossSeat: ["Alguien hace de Jefe", "El último asiento roba sus cartas y gana con él."],
      weakness: [
        "Debilidad y Resistencia",
        "Cuentan en los ataques del Jefe. Para quien ya tiene práctica.",
      ],
      ignoreText: [
        "Ignorar el texto de los ataques",
        "Solo cuenta el número impreso. Para peques.",
      ],
    },
  },

  presets: {
    standard: {
      label: "Estándar",
      hint: "Equipos mixtos contra Cenidragón, a cuyas tretas hay que responder (regla casera).",
    },
    gentle: {
      label: "Para peques",
      hint: "Desde los seis años: un combate corto, solo números en las cartas y tres tretas con dibujos (regla casera).",
    },
    expert: {
      label: "Experto",
      hint: "Musgolilla tiene cinco tretas (regla casera), y ni la Banca es segura. Se gana la mitad de las veces, más o menos.",
    },
    printed: { label: "Original", hint: "El Drednaw del reglamento, sin reglas caseras." },
  },
} satisfies typeof english;
