import type { AliasWording, Picture, Trait } from "#shared/protocol/aliases.ts";

/** Each with the ending that its gender gives an adjective. */
const ANIMALS: Record<Picture, [string, string]> = {
  fox: ["Fuchs", "er"],
  owl: ["Eule", "e"],
  rabbit: ["Hase", "er"],
  panda: ["Panda", "er"],
  hedgehog: ["Igel", "er"],
  turtle: ["Schildkröte", "e"],
  dolphin: ["Delfin", "er"],
  penguin: ["Pinguin", "er"],
  squirrel: ["Eichhörnchen", "es"],
  cat: ["Katze", "e"],
  lion: ["Löwe", "er"],
  octopus: ["Krake", "er"],
  butterfly: ["Falter", "er"],
  wolf: ["Wolf", "er"],
  horse: ["Pferd", "es"],
  duck: ["Ente", "e"],
  crab: ["Krabbe", "e"],
  kangaroo: ["Känguru", "es"],
};

const STEMS: Record<Trait, string> = {
  nimble: "Flink",
  clever: "Schlau",
  calm: "Ruhig",
  bold: "Mutig",
  wise: "Weis",
  swift: "Schnell",
  funny: "Lustig",
  magic: "Magisch",
  kind: "Nett",
  loyal: "Treu",
  cosmic: "Kosmisch",
  playful: "Munter",
};

export default {
  animal: (picture) => ANIMALS[picture][0],
  alias(trait, picture) {
    const [animal, ending] = ANIMALS[picture];
    return `${STEMS[trait]}${ending} ${animal}`;
  },
} satisfies AliasWording;
