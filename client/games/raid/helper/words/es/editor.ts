import { RAIDS } from "../../editor/win-rates.tsx";
import type english from "../en/editor.ts";

export default {
  editor: {
    title: "Editor de Jefes",
    name: "Nombre",
    unnamed: "Mi Jefe",
    type: "Tipo",
    attackName: (number) => `Nombre del ataque ${number}`,
    cards: "Máximo de cartas por turno",
    share: "Combátelo, compártelo",
    shareHint:
      "El enlace contiene todo el Jefe menos su imagen. Ningún servidor guarda nada de ello.",
    mendFirst: (fields) => `Para obtener el enlace, corrige primero: ${fields}.`,
    link: "Enlace a este Jefe",
    fight: "Luchar contra este Jefe",
    print: "Imprimir su kit",
  },

  picture: {
    choose: "Elegir una imagen",
    change: "Cambiar la imagen",
    remove: "Quitar la imagen",
    hint: "La imagen se queda en este dispositivo y en el kit para imprimir. Los demás dispositivos muestran nuestro dibujo.",
    unreadable: (file) =>
      `«${file}» no es una imagen que este navegador pueda leer. Elige un JPEG, PNG, WebP o GIF.`,
    notStored:
      "No se pudo guardar la imagen: el almacenamiento de este navegador está lleno o bloqueado. Quita la imagen de otro Jefe para hacer sitio.",
  },

  winRates: {
    title: "Porcentaje de victorias",
    team: "Equipo ya hecho",
    itsLevel: "el nivel de este equipo",
    counting: "jugando…",
    method: `Cuánto ganan unos robots sensatos con este equipo, en ${RAIDS} incursiones por nivel: con un margen de unos 5 puntos.`,
  },
} satisfies typeof english;
