import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  review: {
    measure: "Übrige KP",
    team: "Das Team",
    lastBlow: "Den letzten Treffer gelandet",
    dealt: (total) => `${total} Schaden gemacht`,
    healed: (total) => `${total}\u00a0KP geheilt`,
    cheered: (total) => `${total}-mal gejubelt`,
    endured: (total) => `${total} Schaden ausgehalten`,
    switched: (total) => `${total}-mal gewechselt`,
    bossCards: (total) => `${count(total, "Bosskarte", "Bosskarten")} gespielt`,
    attacked: (total) => `${total}-mal angegriffen`,
  },
} satisfies Partly<typeof english>;
