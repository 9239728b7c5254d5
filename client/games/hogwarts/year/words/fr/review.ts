import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/review.ts";

export default {
  measure: "Points de la Coupe",
  feats: {
    missions: (total) => fr`A réussi ${count(total, "mission")}`,
    bouts: (total) => fr`A pris ${count(total, "butin")} à ses rivaux`,
    exams: (total) => fr`A réussi ${count(total, "examen")}`,
    damage: (total) => fr`A infligé ${count(total, "dégât")}`,
    magic: (total) => fr`A joué ${count(total, "sortilège ou potion", "sortilèges et potions")}`,
    objects: (total) => fr`A trouvé ${count(total, "objet")}`,
    trips: (total) => fr`A fait ${count(total, "voyage magique", "voyages magiques")}`,
    cards: (total) => fr`A pioché ${count(total, "carte")}`,
    steps: (total) => fr`A parcouru ${count(total, "case")}`,
  },
} satisfies typeof english;
