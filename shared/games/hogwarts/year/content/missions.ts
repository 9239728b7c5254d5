import { at } from "#shared/engine/list.ts";
import type { MagicId } from "../../core/content/magic.ts";
import { type Name, named } from "../../core/content/name.ts";
import type { ObjectId } from "../../core/content/objects.ts";
import type { PlaceId } from "../../core/content/places.ts";
import { COMBATS, type Foe } from "./foes.ts";

/** From 1 to 30, as on the cards. */
export type MissionNumber = number;

/** One card that a mission asks for in adult mode: that very card, or any of a kind. */
export type Requirement =
  MagicId | "attack-spell" | "attack-potion" | "defence-spell" | "defence-potion";

export interface Mission {
  number: MissionNumber;
  name: Name;
  points: number;
  place: PlaceId;
  objects: readonly ObjectId[];
  /** Named cards come first, so that a kind never takes the card that a name needs. */
  cards: readonly Requirement[];
  foe: Foe;
}

type Row = [Name, points: number, PlaceId, ObjectId[], Requirement[]];

// biome-ignore format: a table, two lines a mission
const ROWS: Row[] = [
  // Books 1 to 3
  [named("Sauver Hermione du troll", "Save Hermione from the troll"),
    40, "great-hall", ["key"], ["attack-spell"]],
  [named("Endormir Touffu", "Lull Fluffy to sleep"),
    50, "dark-tower", ["flute"], ["defence-potion"]],
  [named("Protéger la Pierre philosophale", "Guard the Philosopher’s Stone"),
    100, "defence", ["philosophers-stone", "mirror"], ["attack-spell", "defence-potion"]],
  [named("Suivre les araignées", "Follow the spiders"),
    60, "forest", ["map"], ["attack-spell"]],
  [named("Terrasser le Basilic", "Slay the Basilisk"),
    120, "chamber", ["sword", "mirror"], ["attack-spell", "attack-potion"]],
  [named("Détruire le premier Horcruxe\u00a0: le journal", "Destroy the first Horcrux: the diary"),
    200, "chamber", ["fang", "diary"], ["polyjuice", "attack-spell", "attack-spell"]],
  [named("Ridiculiser l’Épouvantard", "Laugh off the Boggart"),
    40, "defence", ["cauldron"], ["defence-spell"]],
  [named("Démasquer Croûtard", "Unmask Scabbers"),
    80, "shack", ["map", "hand"], ["attack-spell"]],
  [named("Échapper au loup-garou", "Escape the werewolf"),
    80, "willow", ["buckbeak"], ["attack-potion", "defence-potion"]],
  [named("Sauver Sirius", "Rescue Sirius"),
    110, "lake", ["time-turner", "firebolt"], ["patronus"]],

  // Books 4 and 5
  [named("Affronter le dragon", "Face the dragon"),
    100, "pitch", ["firebolt", "egg"], ["attack-potion", "defence-potion"]],
  [named("Plonger dans le lac", "Dive into the lake"),
    70, "lake", ["gillyweed", "egg"], ["attack-spell"]],
  [named("Traverser le labyrinthe", "Get through the maze"),
    70, "pitch", ["trophy"], ["attack-spell", "defence-spell"]],
  [named("Survivre au retour de Voldemort", "Survive Voldemort’s return"),
    220, "graveyard", ["bone", "cauldron"], ["expelliarmus", "defence-spell"]],
  [named("Démasquer le faux Maugrey", "Unmask the false Moody"),
    110, "office", ["trophy", "memory"], ["polyjuice"]],
  [named("Rejoindre l’Ordre du Phénix", "Join the Order of the Phoenix"),
    50, "grimmauld", ["deluminator"], ["defence-potion"]],
  [named("Entraîner l’Armée de Dumbledore", "Train Dumbledore’s Army"),
    60, "requirement", ["galleon"], ["attack-spell", "defence-spell"]],
  [named("Se débarrasser d’Ombrage", "Get rid of Umbridge"),
    90, "forest", ["galleon", "flute"], ["attack-spell", "attack-potion"]],
  [named("Garder la prophétie", "Keep the prophecy safe"),
    130, "prophecies", ["prophecy", "key"], ["attack-spell", "attack-spell"]],
  [named("La bataille du Ministère", "The battle of the Ministry"),
    170, "ministry", ["prophecy", "harry-token"], ["attack-spell", "attack-spell", "defence-potion"]],

  // Books 6 and 7
  [named("Obtenir le souvenir de Slughorn", "Win Slughorn’s memory"),
    50, "hagrid", ["memory"], ["defence-potion"]],
  [named("Espionner l’Allée des Embrumes", "Spy on Knockturn Alley"),
    60, "borgin", ["cloak"], ["defence-spell"]],
  [named("Détruire la bague", "Destroy the ring"),
    130, "office", ["ring", "resurrection-stone"], ["attack-potion", "defence-potion"]],
  [named("Traverser la caverne", "Cross the cave"),
    130, "cave", ["locket", "gillyweed"], ["attack-spell", "defence-potion"]],
  [named("S’évader du manoir", "Escape from the manor"),
    120, "manor", ["hand", "deluminator"], ["attack-spell", "defence-spell"]],
  [named("Détruire le médaillon", "Destroy the locket"),
    150, "boathouse", ["locket", "sword"], ["attack-spell", "attack-spell", "defence-potion"]],
  [named("Cambrioler Gringotts", "Break into Gringotts"),
    160, "vault", ["cup", "philosophers-stone"], ["polyjuice", "attack-potion"]],
  [named("Détruire le diadème", "Destroy the diadem"),
    160, "requirement", ["diadem", "fang"], ["attack-spell", "attack-potion", "defence-spell"]],
  [named("Vaincre Nagini", "Defeat Nagini"),
    200, "hollow", ["nagini", "bone"], ["attack-spell", "attack-potion", "defence-potion"]],
  [named("Le dernier duel", "The last duel"),
    300, "great-hall", ["elder-wand", "nagini"], ["expelliarmus", "attack-potion", "defence-potion"]],
];

export const MISSIONS: readonly Mission[] = ROWS.map(
  ([name, points, place, objects, cards], index) => ({
    number: index + 1,
    name,
    points,
    place,
    objects,
    cards,
    foe: at(COMBATS, index),
  }),
);

export function mission(number: MissionNumber): Mission {
  return at(MISSIONS, number - 1);
}
