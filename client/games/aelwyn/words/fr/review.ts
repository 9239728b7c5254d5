import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/review.ts";

export default {
  measure: "Piliers et vie",
  lines: {
    sealed: "Piliers noirs scellés",
    standing: "Piliers blancs debout",
    life: "Vie d'un héros, en moyenne",
  },
  feats: {
    seals: (pillars) => `A scellé ${count(pillars, "pilier noir", "piliers noirs")}`,
    attack: (points) => fr`A opposé ${count(points, "point")} d'attaque aux esprits`,
    healing: (points) => `A apporté ${count(points, "point")} de soin`,
    chests: (points) => `A mis ${count(points, "point")} dans les coffres`,
    walls: (points) => `A mis ${count(points, "point")} dans les murs`,
    throws: (throws) => fr`A osé ${count(throws, "jet")} à l'aveugle`,
    turns: (turns) => `A tenu la tour pendant ${count(turns, "tour")} de jeu`,
  },
} satisfies typeof english;
