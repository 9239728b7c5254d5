import { type Bilingual, type Language, nearestOf } from "./languages.ts";

// What people are called among strangers. The words are here, and not in the client, because a
// snapshot's `name` must be one that any program can print. Other languages are in the client's words.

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

export interface AliasWording {
  animal(picture: Picture): string;
  alias(trait: Trait, picture: Picture): string;
}

export function aliasWording(language: keyof Bilingual): AliasWording {
  const animal = (picture: Picture): string => ANIMALS[picture][language];
  const alias = (trait: Trait, picture: Picture): string => {
    const words = [TRAITS[trait][language], animal(picture)];
    return (language === "fr" ? words.reverse() : words).join(" ");
  };
  return { animal, alias };
}

/** Null for what is no alias of ours, such as one in a record from a later release. */
export function wordAlias(alias: string, wording: AliasWording): string | null {
  const [traitId, pictureId] = alias.split("-");
  const trait = TRAIT_IDS.find((id) => id === traitId);
  const picture = PICTURES.find((id) => id === pictureId);
  return trait && picture ? wording.alias(trait, picture) : null;
}

/** As a snapshot gives it: in French at a French table, and in English at any other. */
export function aliasName(alias: string, language: Language): string | null {
  return wordAlias(alias, aliasWording(nearestOf(language)));
}
