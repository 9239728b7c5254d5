import * as v from "valibot";
import { wholeNumber } from "#shared/engine/schemas.ts";
import { MAGIC_IDS } from "../core/cards.ts";
import { idsOf } from "../core/content/name.ts";
import { OBJECT_IDS } from "../core/content/objects.ts";
import { HELD_DECKS } from "../core/content/places.ts";
import { SQUARE_IDS } from "../core/map.ts";
import { LONGEST_PATH } from "../core/movement.ts";
import { DEATH_EATER_IDS, PUPIL_IDS } from "../core/sheets.ts";
import { matchMove } from "../quidditch/move.ts";
import { BOOKS } from "./content/books.ts";
import { MISSIONS } from "./content/missions.ts";
import { MOST_SEATS } from "./options.ts";

const seat = wholeNumber(0, MOST_SEATS - 1);
const square = v.picklist(SQUARE_IDS, "Not a square");
const object = v.picklist(OBJECT_IDS, "Not an object");
const magic = v.picklist(MAGIC_IDS, "Not a spell or a potion");
const objects = v.pipe(v.array(object), v.maxLength(6));
/** The objects picked up, and those left in their place by a pupil who would hold more than six. */
const haul = { take: objects, leave: objects };

export const move = v.variant("type", [
  v.strictObject({ type: v.literal("choose"), sheet: v.picklist(PUPIL_IDS) }),
  v.strictObject({ type: v.literal("post"), square }),
  /** Rolls to move. A pupil who was waiting gives up. */
  v.strictObject({ type: v.literal("roll") }),
  v.strictObject({
    type: v.literal("walk"),
    path: v.pipe(v.array(square), v.maxLength(LONGEST_PATH)),
    ...haul,
  }),
  v.strictObject({
    type: v.literal("travel"),
    by: v.picklist(["floo", "portkey", "buckbeak", "passage"]),
    to: square,
    ...haul,
  }),
  /** A spell or a potion, with the one target that its effect asks for, if any. */
  v.strictObject({
    type: v.literal("cast"),
    card: magic,
    wanted: v.exactOptional(magic),
    object: v.exactOptional(object),
    leave: v.exactOptional(object),
    square: v.exactOptional(square),
    seat: v.exactOptional(seat),
  }),
  /** A special object. Buckbeak is used by `travel`. */
  v.strictObject({ type: v.literal("use"), object }),
  v.strictObject({ type: v.literal("mission"), mission: wholeNumber(1, MISSIONS.length) }),
  v.strictObject({ type: v.literal("wait") }),
  v.strictObject({ type: v.literal("draw"), deck: v.picklist([...HELD_DECKS, "action"]) }),
  v.strictObject({ type: v.literal("offer"), seat, give: object, get: object }),
  v.strictObject({ type: v.literal("answer"), accept: v.boolean() }),
  /** Picks the rival to fight, or to play at Quidditch (null: the game). */
  v.strictObject({ type: v.literal("challenge"), seat: v.nullable(seat) }),
  /** Picks the Death Eater whom a rival must fight. */
  v.strictObject({ type: v.literal("pick"), sheet: v.picklist(DEATH_EATER_IDS) }),
  v.strictObject({ type: v.literal("attack") }),
  /** Takes an attack without answering it. */
  v.strictObject({ type: v.literal("endure") }),
  v.strictObject({
    type: v.literal("steal"),
    loot: v.picklist([...OBJECT_IDS, "floo", "portkey", ...HELD_DECKS], "Not something to take"),
    leave: v.exactOptional(object),
  }),
  v.strictObject({
    type: v.literal("discard"),
    card: v.picklist([...MAGIC_IDS, ...idsOf(BOOKS)], "Not a card"),
  }),
  v.strictObject({ type: v.literal("put"), square }),
  v.strictObject({ type: v.literal("match"), move: matchMove }),
  /** Declines what is on offer. */
  v.strictObject({ type: v.literal("pass") }),
]);

export type Move = v.InferOutput<typeof move>;
