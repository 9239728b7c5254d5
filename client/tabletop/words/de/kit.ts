import type { Partly } from "#client/ui/area.ts";
import type english from "../en/kit.ts";

export default {
  card: {
    enlarge: (card) => `Vergrößern: ${card}`,
    unspoken: "Das wird nicht vorgelesen, weil andere mithören könnten.",
  },
  askFirst: { title: "Bist du sicher?", back: "Nein, zurück" },
  names: { free: "Freier Platz", player: (number) => `Spieler ${number}` },
  levelNames: { random: "Leicht", normal: "Normal", strong: "Stark" },
  rules: "Regeln",
} satisfies Partly<typeof english>;
