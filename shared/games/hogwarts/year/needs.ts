import type { Seat } from "#shared/engine/game.ts";
import { at, best, remove } from "#shared/engine/list.ts";
import { useOf } from "../core/cards.ts";
import { MAGIC, type MagicDeck, type MagicId } from "../core/content/magic.ts";
import type { ObjectId } from "../core/content/objects.ts";
import { type SquareId, square, squareIds } from "../core/map.ts";
import { type Mission, type MissionNumber, mission, type Requirement } from "./content/missions.ts";
import { isMagic } from "./hand.ts";
import { squareOfObject } from "./objects.ts";
import { isAdult } from "./options.ts";
import type { Known, PublicState } from "./shapes.ts";
import { pupilAt, teammates } from "./teams.ts";

const KINDS = {
  "attack-spell": { use: "attack", deck: "spell" },
  "attack-potion": { use: "attack", deck: "potion" },
  "defence-spell": { use: "defence", deck: "spell" },
  "defence-potion": { use: "defence", deck: "potion" },
} as const;

export const isKind = (requirement: Requirement): requirement is keyof typeof KINDS =>
  requirement in KINDS;

export function deckFor(requirement: Requirement): MagicDeck {
  return (isKind(requirement) ? KINDS[requirement] : MAGIC[requirement]).deck;
}

export function fulfils(card: MagicId, requirement: Requirement): boolean {
  if (!isKind(requirement)) return card === requirement;
  const { use, deck } = KINDS[requirement];
  return MAGIC[card].deck === deck && useOf(card) === use;
}

export interface CardNeed {
  requirement: Requirement;
  /** The card of the team that would be laid for it. */
  card: MagicId | null;
}

/** Of several cards that fit, the strongest is laid, or the weakest if the foe is immune to it. */
export function cardNeeds(known: Known, seat: Seat, { cards, foe }: Mission): CardNeed[] {
  if (!isAdult(known.options)) return [];
  const pool = teammates(known, seat).flatMap((mate) => at(known.hands, mate).filter(isMagic));
  const worth = (card: MagicId): number => {
    const { effect, deck } = MAGIC[card];
    const amount = "amount" in effect ? effect.amount : foe.strike;
    return effect.type === "damage" && foe.immune === deck ? -amount : amount;
  };
  return cards.map((requirement) => {
    const fitting = pool.filter((card) => fulfils(card, requirement));
    const card = fitting.length > 0 ? best(fitting, worth) : null;
    if (card) remove(pool, card);
    return { requirement, card };
  });
}

export function missingObjects(sight: PublicState, seat: Seat, { objects }: Mission): ObjectId[] {
  const team = teammates(sight, seat);
  return objects.filter(
    (object) => !team.some((mate) => pupilAt(sight, mate).objects.includes(object)),
  );
}

/** The members of the team who are not at the mission's place. */
export function absentees(sight: PublicState, seat: Seat, { place }: Mission): Seat[] {
  return teammates(sight, seat).filter(
    (mate) => square(pupilAt(sight, mate).square).place !== place,
  );
}

export interface ObjectNeed {
  object: ObjectId;
  /** Whether the team has it. */
  held: boolean;
  holder: Seat | null;
  /** Where it, or its holder, is. Null while it is being put back. */
  square: SquareId | null;
}

export function objectNeed(sight: PublicState, seat: Seat, object: ObjectId): ObjectNeed {
  const holder = sight.pupils.findIndex(({ objects }) => objects.includes(object));
  if (holder < 0)
    return { object, held: false, holder: null, square: squareOfObject(sight, object) };
  const held = teammates(sight, seat).includes(holder);
  return { object, held, holder, square: pupilAt(sight, holder).square };
}

/** The squares that give a card of each deck. */
export const SOURCES: Record<MagicDeck, SquareId[]> = {
  spell: squareIds(({ draws, kind }) => draws.includes("spell") || kind === "common-room"),
  potion: squareIds(({ draws, kind }) => draws.includes("potion") || kind === "common-room"),
};

export interface Needs {
  objects: ObjectNeed[];
  /** None in first cycle. SOURCES[deckFor(requirement)] says where to look for one. */
  cards: CardNeed[];
  /** The squares of the mission's place. */
  squares: SquareId[];
  absent: Seat[];
  /** Whether the team holds every object and card. */
  equipped: boolean;
}

/** What one of a seat's missions still needs, and where that lies. Its pupils must be chosen. */
export function needsOf(known: Known, seat: Seat, number: MissionNumber): Needs {
  const wanted = mission(number);
  const objects = wanted.objects.map((object) => objectNeed(known, seat, object));
  const cards = cardNeeds(known, seat, wanted);
  return {
    objects,
    cards,
    squares: squareIds(({ place }) => place === wanted.place),
    absent: absentees(known, seat, wanted),
    equipped: objects.every(({ held }) => held) && cards.every(({ card }) => card !== null),
  };
}
