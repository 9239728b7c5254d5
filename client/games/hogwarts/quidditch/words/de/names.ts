import type { Partly } from "#client/ui/area.ts";
import type english from "../en/names.ts";

export default {
  roles: { keeper: "Hüter", beater: "Treiber", chaser: "Jäger" },
  cardNames: {
    firebolt: "Feuerblitz-Spurt",
    "wronski-feint": "Wronski-Bluff",
    confundus: "Confundo",
    nimbus: "Nimbus 2000",
    tailwind: "Rückenwind",
    "steep-dive": "Sturzflug",
    "rogue-bludger": "Wilder Klatscher",
    "thick-fog": "Dichter Nebel",
    "shoulder-barge": "Rempler",
  },
} satisfies Partly<typeof english>;
