import type english from "../en/daily.ts";

export default {
  name: "Raid à équipe imposée",
  brief:
    "Huit créatures ont été choisies pour vous, et vous jouez les quatre duos. Déjouez chaque ruse, et battez le Boss avant le quatrième K.O.",
  goal: "Battez le Boss avec cette équipe.",
} satisfies typeof english;
