import { count } from "#client/ui/phrasing.ts";
import type english from "../en/print.ts";

export default {
  print: {
    title: "Kit para imprimir",
    intro:
      "Nueve hojas, válidas para A4 y tamaño carta. Imprime al 100\u00a0% (tamaño real), por una cara y, si puedes, en cartulina. También necesitarás una moneda.",
    print: "Imprimir",
    preview: "Las hojas",
    limit: (cards) => `Máx. por turno: ${count(cards, "carta")}`,
    ours: "Jefe de práctica",
    bossPlace: "Carta del Jefe",
    bossDeck: "Baraja del Jefe",
    discards: "Descartes",
    cheerDeck: "Ánimos",
    slot: (number) => `Carta ${number} del turno`,
    slotLevels: (levels) => `Nivel ${levels}`,
    markers: "Marcadores de K.O.",
    lastMarker: "Con el cuarto se pierde.",
    steps: [
      "¿K.O.? Roba un Ánimo, y nada más.",
      "Puedes retirarte: intercambia tus dos Pokémon.",
      "Ataca y pon el daño en el Jefe.",
    ],
  },
} satisfies typeof english;
