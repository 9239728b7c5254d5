import type { AliasWording, Picture, Trait } from "#shared/protocol/aliases.ts";

const ANIMALS: Record<Picture, string> = {
  fox: "Zorro",
  owl: "Búho",
  rabbit: "Conejo",
  panda: "Panda",
  hedgehog: "Erizo",
  turtle: "Tortuga",
  dolphin: "Delfín",
  penguin: "Pingüino",
  squirrel: "Ardilla",
  cat: "Gato",
  lion: "León",
  octopus: "Pulpo",
  butterfly: "Mariposa",
  wolf: "Lobo",
  horse: "Caballo",
  duck: "Pato",
  crab: "Cangrejo",
  kangaroo: "Canguro",
};

const FEMININE: Picture[] = ["turtle", "squirrel", "butterfly"];

const TRAITS: Record<Trait, string> = {
  nimble: "ágil",
  clever: "hábil",
  calm: "tranquilo",
  bold: "audaz",
  wise: "sabio",
  swift: "veloz",
  funny: "alegre",
  magic: "mágico",
  kind: "amable",
  loyal: "leal",
  cosmic: "cósmico",
  playful: "travieso",
};

export default {
  animal: (picture) => ANIMALS[picture],
  alias: (trait, picture) =>
    `${ANIMALS[picture]} ${FEMININE.includes(picture) ? TRAITS[trait].replace(/o$/, "a") : TRAITS[trait]}`,
} satisfies AliasWording;
