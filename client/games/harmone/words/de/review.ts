import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  review: {
    measure: "Siegkarten",
    scored: (total) => `${count(total, "feindliche Basis", "feindliche Basen")} erobert`,
    eliminated: (total) => `${count(total, "Feind", "Feinde")} besiegt`,
    parried: (total) => `${total} Schaden pariert`,
    played: (total) => `${count(total, "Strategie", "Strategien")} gespielt`,
    moved: (total) => `${count(total, "Feld", "Felder")} vorgerückt`,
    turns: (total) => `${count(total, "Zug", "Züge")} durchgehalten`,
  },
} satisfies Partly<typeof english>;
