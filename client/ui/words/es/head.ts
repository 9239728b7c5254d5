import type { Partly } from "../../area.ts";
import type english from "../en/head.ts";

export default {
  noScript: "Tablée necesita JavaScript.",
  invitations: {
    waiting: "Hay un sitio para ti.",
    playing: "Ven a mirar.",
    finished: "Mira cómo terminó.",
  },
} satisfies Partly<typeof english>;
