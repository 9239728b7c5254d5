import type english from "../en/names.ts";

export default {
  roles: { keeper: "Gardien", beater: "Batteur", chaser: "Poursuiveur" },
  cardNames: {
    firebolt: "Accélération de l'Éclair de feu",
    "wronski-feint": "Feinte de Wronski",
    confundus: "Sortilège de confusion",
    nimbus: "Nimbus 2000",
    tailwind: "Vent arrière",
    "steep-dive": "Piqué",
    "rogue-bludger": "Cognard fou",
    "thick-fog": "Brouillard épais",
    "shoulder-barge": "Coup d'épaule",
  },
} satisfies typeof english;
