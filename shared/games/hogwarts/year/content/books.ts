import { type Name, named } from "../../core/content/name.ts";
import type { PlaceId } from "../../core/content/places.ts";

export interface Book {
  name: Name;
  deck: "book";
  /** The classroom where its exam is sat. */
  room: PlaceId;
  points: number;
  copies: number;
}

function book(room: PlaceId, points: number, fr: string, en: string): Book {
  return { name: named(fr, en), deck: "book", room, points, copies: points >= 15 ? 2 : 1 };
}

export const BOOKS = {
  "charms-5": book("charms", 5, "Premiers enchantements", "First Charms"),
  "charms-10": book("charms", 10, "Le Livre des sorts", "The Book of Spells"),
  "charms-20": book("charms", 20, "Sortilèges informulés", "Unspoken Spells"),
  "transfiguration-5": book("transfiguration", 5, "De l’allumette à l’aiguille", "Match to Needle"),
  "transfiguration-10": book(
    "transfiguration",
    10,
    "Manuel de métamorphose",
    "A Guide to Transfiguration",
  ),
  "transfiguration-20": book("transfiguration", 20, "Devenir Animagus", "Becoming an Animagus"),
  "defence-5": book("defence", 5, "Lutins et Épouvantards", "Pixies and Boggarts"),
  "defence-10": book("defence", 10, "Forces obscures", "The Dark Forces"),
  "defence-20": book("defence", 20, "Traité des contre-sorts", "A Treatise on Counter-Curses"),
  "potions-5": book("potions", 5, "L’Art du chaudron", "Cauldron Craft"),
  "potions-10": book(
    "potions",
    10,
    "Potions magiques, d’Arsenius Beaulitron",
    "Magical Drafts, by Arsenius Jigger",
  ),
  "potions-20": book("potions", 20, "Manuel avancé de potions", "Advanced Potion-Making"),
  "herbology-5": book("herbology", 5, "Rempoter sa mandragore", "Repotting Your Mandrake"),
  "herbology-10": book("herbology", 10, "Mille herbes magiques", "A Thousand Magical Herbs"),
  "herbology-15": book(
    "herbology",
    15,
    "Plantes des lacs d’Écosse",
    "Plants of the Scottish Lochs",
  ),
  "creatures-5": book("creatures", 5, "Élever un Veracrasse", "Keeping Flobberworms"),
  "creatures-10": book("creatures", 10, "Le Livre des monstres", "The Book of Monsters"),
  "creatures-15": book("creatures", 15, "Saluer un hippogriffe", "Bowing to a Hippogriff"),
} satisfies Record<string, Book>;

export type BookId = keyof typeof BOOKS;
