import * as v from "valibot";
import { MAGIC_IDS } from "../core/cards.ts";
import { SQUARE_IDS } from "../core/map.ts";
import { LONGEST_PATH } from "../core/movement.ts";
import { DEATH_EATER_IDS } from "../core/sheets.ts";
import { HEROES, PAWN_IDS, ROLES } from "./content/roles.ts";
import { TOKENS, WEAPONS } from "./content/tokens.ts";

const pawn = v.picklist(PAWN_IDS, "Not a pawn");
const square = v.picklist(SQUARE_IDS, "Not a square");
const token = v.picklist(TOKENS, "Not a token");
const card = v.picklist(MAGIC_IDS, "Not a spell or a potion");

export const move = v.variant("type", [
  v.strictObject({ type: v.literal("choose"), role: v.picklist(ROLES) }),
  /** Rolls to move, for all of the dark side's pawns at once; or rolls the last die. */
  v.strictObject({ type: v.literal("roll") }),
  /** `foe` is the pawn to fight where the path ends, if there is a fight there. */
  v.strictObject({
    type: v.literal("walk"),
    pawn,
    path: v.pipe(v.array(square), v.maxLength(LONGEST_PATH)),
    take: v.pipe(v.array(token), v.maxLength(TOKENS.length)),
    foe: v.nullable(pawn),
  }),
  /** Rolls against the Horcrux on the hero's square. */
  v.strictObject({ type: v.literal("strike") }),
  /** Goes from a tower to the Horcrux in the second annex, and strikes it. */
  v.strictObject({ type: v.literal("floo") }),
  /** Goes by Floo powder or Portkey for a weapon that lies in the second annex. */
  v.strictObject({ type: v.literal("fetch"), token: v.picklist(WEAPONS, "Not a weapon") }),
  v.strictObject({ type: v.literal("draw"), deck: v.picklist(["spell", "potion"]) }),
  v.strictObject({
    type: v.literal("give"),
    to: v.picklist(HEROES),
    gift: v.picklist([...TOKENS, ...MAGIC_IDS], "Not a token or a card"),
  }),
  /** `target` is the card, token, classroom or rival that the card needs, if it needs one. */
  v.strictObject({
    type: v.literal("cast"),
    pawn,
    card,
    target: v.nullable(v.union([card, token, pawn, square], "Not a target")),
  }),
  v.strictObject({ type: v.literal("attack") }),
  v.strictObject({ type: v.literal("pass") }),
  /** One tower for each Death Eater, in the order of their sheets. */
  v.strictObject({
    type: v.literal("post"),
    towers: v.pipe(v.array(square), v.length(DEATH_EATER_IDS.length)),
  }),
  v.strictObject({ type: v.literal("hide"), square }),
]);

export type Move = v.InferOutput<typeof move>;
