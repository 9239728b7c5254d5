import type english from "../en/names.ts";

export default {
  roles: { keeper: "Guardián", beater: "Golpeador", chaser: "Cazador" },
  cardNames: {
    firebolt: "Saeta de Fuego",
    "wronski-feint": "Amago de Wronski",
    confundus: "Confundus",
    nimbus: "Nimbus 2000",
    tailwind: "Viento a favor",
    "steep-dive": "Vuelo en picado",
    "rogue-bludger": "Bludger loca",
    "thick-fog": "Niebla espesa",
    "shoulder-barge": "Empujón",
  },
} satisfies typeof english;
