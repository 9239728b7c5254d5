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
} satisfies Partly<typeof english>;
