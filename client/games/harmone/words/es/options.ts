import { count } from "#client/ui/phrasing.ts";
import type english from "../en/options.ts";

export default {
  options: {
    fixed: "Fijar ya los dos mazos",
    fixedHint: "Si no, cada cual elige o crea su mazo en la mesa, en secreto.",
    deckOf: (seat) => `Mazo del jugador ${seat}`,
    own: "Jugar con tus propias cartas",
    ownHint:
      "Para una mesa privada. Una colección es un archivo JSON: descarga la nuestra para ver cómo se escribe.",
    file: "Archivo de la colección",
    example: "Descargar nuestra colección",
    back: "Volver a los cuatro clanes",
    loaded: (name, cards) => `Juegas con «${name}», ${count(cards, "carta")}.`,
    refused: (problem) => `Esta colección no se ha cargado. ${problem}`,
  },
} satisfies typeof english;
