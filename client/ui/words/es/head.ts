import type { Partly } from "../../area.ts";
import type english from "../en/head.ts";

export default {
  noScript: "Tablée necesita JavaScript.",
  toPlay: "Para jugar, activa JavaScript.",
  room: "¡Ven a jugar a nuestra sala!",
  invitations: {
    waiting: "Hay un sitio para ti.",
    playing: "Ven a mirar.",
    finished: "Mira cómo terminó.",
  },
  tooOld:
    "Este navegador es demasiado antiguo para estos juegos. Actualízalo o usa otro dispositivo. Necesitas como mínimo:",
} satisfies Partly<typeof english>;
