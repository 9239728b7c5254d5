import type { MagicDeck } from "../../core/content/magic.ts";
import { type Name, named } from "../../core/content/name.ts";

/** A Combat card or a Duel card. */
export interface Foe {
  name: Name;
  life: number;
  resistance: number;
  /** The life that it takes as soon as it is revealed. */
  opening: number;
  /** The life that it takes with each attack made on it, and once more as it falls if `first`. */
  strike: number;
  /** Whether it strikes before each attack rather than after. */
  first: boolean;
  /** The deck whose attack cards do nothing to it. */
  immune: MagicDeck | null;
}

type Figures = [life: number, resistance: number, strike: number];

function foe(name: Name, [life, resistance, strike]: Figures, extra: Partial<Foe> = {}): Foe {
  return { name, life, resistance, opening: 0, strike, first: false, immune: null, ...extra };
}

/** The Combat cards, from number 1 to number 30. */
export const COMBATS: readonly Foe[] = [
  foe(named("Troll des montagnes", "Mountain troll"), [5, 3, 1]),
  foe(named("Touffu", "Fluffy"), [10, 4, 1], { first: true }),
  foe(named("Professeur Quirrell", "Professor Quirrell"), [11, 4, 2], { opening: 1 }),
  foe(named("Aragog"), [8, 4, 2], { opening: 2 }),
  foe(named("Le Basilic", "The Basilisk"), [12, 4, 2], { opening: 1 }),
  foe(named("Tom Jédusor", "Tom Riddle"), [9, 5, 3], { opening: 2, immune: "spell" }),
  foe(named("Épouvantard", "Boggart"), [7, 4, 2], { immune: "potion" }),
  foe(named("Peter Pettigrow", "Peter Pettigrew"), [11, 4, 2]),
  foe(named("Loup-garou", "Werewolf"), [9, 4, 2], { first: true }),
  foe(named("Détraqueurs", "Dementors"), [11, 4, 2], { immune: "potion" }),

  foe(named("Magyar à pointes", "Hungarian Horntail"), [10, 4, 2], { immune: "spell" }),
  foe(named("Strangulots", "Grindylows"), [9, 4, 2], { opening: 1 }),
  foe(named("Scroutt à pétard", "Blast-Ended Skrewt"), [11, 4, 2]),
  foe(named("Lord Voldemort"), [11, 5, 3], { opening: 2 }),
  foe(named("Barty Croupton Jr", "Barty Crouch Jr"), [10, 4, 2], { first: true }),
  foe(named("Kreattur", "Kreacher"), [10, 4, 2]),
  foe(named("Brigade inquisitoriale", "Inquisitorial Squad"), [12, 3, 2], { opening: 1 }),
  foe(named("Dolores Ombrage", "Dolores Umbridge"), [12, 4, 2]),
  foe(named("Lucius Malefoy", "Lucius Malfoy"), [13, 4, 2], { opening: 1 }),
  foe(named("Bellatrix Lestrange"), [11, 4, 3], { opening: 2 }),

  foe(named("Horace Slughorn"), [8, 4, 2], { immune: "potion" }),
  foe(named("Barjow", "Borgin"), [13, 3, 2]),
  foe(named("Malédiction de la bague", "The ring’s curse"), [10, 5, 2], { opening: 2 }),
  foe(named("Inferi"), [14, 3, 2], { first: true }),
  foe(named("Fenrir Greyback"), [12, 4, 2], { opening: 2 }),
  foe(named("L’âme du médaillon", "The locket’s soul"), [10, 5, 2], {
    opening: 2,
    immune: "potion",
  }),
  foe(named("Dragon de Gringotts", "Gringotts dragon"), [11, 4, 3], { immune: "spell" }),
  foe(named("Feudeymon", "Fiendfyre"), [10, 4, 3], { first: true }),
  foe(named("Nagini"), [10, 5, 3], { opening: 2 }),
  foe(named("Lord Voldemort"), [13, 5, 3], { opening: 3 }),
];

/** A Duel card that shows one of the eight pupils has the id of that pupil's sheet. */
export const DUELS = {
  harry: foe(named("Harry Potter"), [6, 4, 2], { opening: 1 }),
  ron: foe(named("Ron Weasley"), [5, 3, 1]),
  hermione: foe(named("Hermione Granger"), [5, 4, 2], { immune: "spell" }),
  ginny: foe(named("Ginny Weasley"), [5, 3, 2], { first: true }),
  neville: foe(named("Neville Londubat", "Neville Longbottom"), [8, 3, 1], { opening: 1 }),
  luna: foe(named("Luna Lovegood"), [5, 5, 2]),
  cedric: foe(named("Cedric Diggory"), [7, 4, 2]),
  draco: foe(named("Drago Malefoy", "Draco Malfoy"), [7, 4, 1], { first: true }),
  cho: foe(named("Cho Chang"), [4, 4, 1]),
  crabbe: foe(named("Vincent Crabbe"), [7, 2, 2]),
  goyle: foe(named("Gregory Goyle"), [8, 2, 2], { immune: "potion" }),
  pansy: foe(named("Pansy Parkinson"), [5, 4, 2], { opening: 1 }),
} satisfies Record<string, Foe>;

export type DuelId = keyof typeof DUELS;
