import type { Partly } from "../../area.ts";
import type english from "../en/head.ts";

export default {
  noScript: "Tablée braucht JavaScript.",
  toPlay: "Zum Spielen musst du JavaScript einschalten.",
  room: "Komm und spiel in unserem Raum!",
  invitations: {
    waiting: "Ein Platz wartet auf dich.",
    playing: "Komm und schau zu.",
    finished: "Sieh nach, wie es ausging.",
  },
  tooOld:
    "Dieser Browser ist zu alt für diese Spiele. Aktualisiere ihn oder nimm ein anderes Gerät. Du brauchst mindestens:",
} satisfies Partly<typeof english>;
