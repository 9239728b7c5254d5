import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/review.ts";

export default {
  measure: "Le chemin vers la victoire, en pour cent",
  feats: {
    horcruxes: (total) => fr`A détruit ${count(total, "Horcruxe")}`,
    fights: (total) => fr`A gagné ${count(total, "combat")}`,
    tokens: (total) => fr`A trouvé ${count(total, "jeton")}`,
    damage: (total) => fr`A infligé ${count(total, "dégât")}`,
    gifts: (total) => fr`A fait ${count(total, "don")} à un ami`,
    steps: (total) => fr`A parcouru ${count(total, "case")}`,
  },
} satisfies typeof english;
