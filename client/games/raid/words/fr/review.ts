import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/review.ts";

export default {
  review: {
    measure: "PV restants",
    team: "L'équipe",
    lastBlow: "A porté le dernier coup",
    dealt: (total) => fr`A infligé ${total} dégâts`,
    healed: (total) => fr`A soigné ${total} PV`,
    cheered: (total) => `A lancé ${count(total, "Encouragement")}`,
    endured: (total) => fr`A encaissé ${total} dégâts`,
    switched: (total) => `A fait ${count(total, "échange")}`,
    bossCards: (total) => `A joué ${count(total, "carte")} du Boss`,
    attacked: (total) => `A mené ${count(total, "attaque")}`,
  },
} satisfies typeof english;
