import { type Language, nearestOf } from "./languages.ts";

// What people are called among strangers. The words are here, and not in the client, because a
// snapshot's `name` must be one that any program can print.

const ANIMALS = {
  fox: { en: "Fox", fr: "Renard" },
  owl: { en: "Owl", fr: "Chouette" },
  rabbit: { en: "Rabbit", fr: "Lapin" },
  panda: { en: "Panda", fr: "Panda" },
  hedgehog: { en: "Hedgehog", fr: "Hérisson" },
  turtle: { en: "Turtle", fr: "Tortue" },
  dolphin: { en: "Dolphin", fr: "Dauphin" },
  penguin: { en: "Penguin", fr: "Manchot" },
  squirrel: { en: "Squirrel", fr: "Écureuil" },
  cat: { en: "Cat", fr: "Chat" },
  lion: { en: "Lion", fr: "Lion" },
  octopus: { en: "Octopus", fr: "Pieuvre" },
  butterfly: { en: "Butterfly", fr: "Papillon" },
  wolf: { en: "Wolf", fr: "Loup" },
  horse: { en: "Horse", fr: "Cheval" },
  duck: { en: "Duck", fr: "Canard" },
  crab: { en: "Crab", fr: "Crabe" },
  kangaroo: { en: "Kangaroo", fr: "Kangourou" },
} as const;

/** Each French word is the same for both genders. */
const TRAITS = {
  nimble: { en: "Nimble", fr: "agile" },
  clever: { en: "Clever", fr: "habile" },
  calm: { en: "Calm", fr: "calme" },
  bold: { en: "Bold", fr: "intrépide" },
  wise: { en: "Wise", fr: "sage" },
  swift: { en: "Swift", fr: "rapide" },
  funny: { en: "Funny", fr: "drôle" },
  magic: { en: "Magic", fr: "magique" },
  kind: { en: "Kind", fr: "aimable" },
  loyal: { en: "Loyal", fr: "fidèle" },
  cosmic: { en: "Cosmic", fr: "cosmique" },
  playful: { en: "Playful", fr: "espiègle" },
} as const;

export type Picture = keyof typeof ANIMALS;
export type Trait = keyof typeof TRAITS;
/** A name from our own lists, such as `bold-fox`. Its animal is its bearer's picture. */
export type Alias = `${Trait}-${Picture}`;

export const PICTURES = Object.keys(ANIMALS) as Picture[];
export const TRAIT_IDS = Object.keys(TRAITS) as Trait[];

export function pictureName(picture: Picture, language: Language): string {
  return ANIMALS[picture][nearestOf(language)];
}

/** Null for what is no alias of ours, such as one in a record from a later release. */
export function aliasName(alias: string, language: Language): string | null {
  const [traitId, pictureId] = alias.split("-");
  const trait = TRAIT_IDS.find((id) => id === traitId);
  const picture = PICTURES.find((id) => id === pictureId);
  if (!trait || !picture) return null;
  const words = [TRAITS[trait][nearestOf(language)], pictureName(picture, language)];
  return (language === "fr" ? words.reverse() : words).join(" ");
}
