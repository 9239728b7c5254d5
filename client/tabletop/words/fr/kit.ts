import { fr } from "#client/ui/typography.ts";
import type english from "../en/kit.ts";

export default {
  card: {
    enlarge: (card) => fr`Agrandir : ${card}`,
    unspoken: "Ceci n'est pas lu à voix haute : un autre joueur pourrait l'entendre.",
  },

  askFirst: { title: "Vraiment ?", back: "Non, revenir" },

  names: { free: "Place libre", player: (number) => fr`Joueur ${number}` },

  levelNames: { random: "Facile", normal: "Normal", strong: "Fort" },

  rules: "Règles",
} satisfies typeof english;
