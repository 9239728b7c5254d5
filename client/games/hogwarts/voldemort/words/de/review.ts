import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  measure: "Der Weg zum Sieg, in Prozent",
  feats: {
    horcruxes: (total) => `${count(total, "Horkrux", "Horkruxe")} zerstört`,
    fights: (total) => `${count(total, "Kampf", "Kämpfe")} gewonnen`,
    tokens: (total) => `${total} Plättchen gefunden`,
    damage: (total) => `${total} Schaden gemacht`,
    gifts: (total) => `Freunden ${count(total, "Geschenk", "Geschenke")} gemacht`,
    steps: (total) => `${count(total, "Feld", "Felder")} gegangen`,
  },
} satisfies Partly<typeof english>;
