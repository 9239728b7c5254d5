import type { QuidditchCard } from "#shared/games/hogwarts/quidditch/content/cards.ts";

const cardNames: Record<QuidditchCard, string> = {
  firebolt: "Firebolt burst",
  "wronski-feint": "Wronski Feint",
  confundus: "Confundus Charm",
  nimbus: "Nimbus 2000",
  tailwind: "Tailwind",
  "steep-dive": "Steep dive",
  "rogue-bludger": "Rogue Bludger",
  "thick-fog": "Thick fog",
  "shoulder-barge": "Shoulder barge",
};

export default {
  roles: { keeper: "Keeper", beater: "Beater", chaser: "Chaser" },
  cardNames,
};
