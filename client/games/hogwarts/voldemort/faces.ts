import { MAGIC, type MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import {
  HORCRUXES,
  type Horcrux,
  STONE,
  type Token,
  WAND,
  WEAPONS,
} from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { isCard } from "#shared/games/hogwarts/voldemort/hands.ts";
import type { Vehicle } from "#shared/games/hogwarts/voldemort/trips.ts";
import { type Face, magicFace, tokenFace } from "../core/faces.ts";
import { NOUNS } from "../core/nouns.ts";
import { boardWords } from "./words/board.ts";

const words = boardWords.of("faces");

function purposeOf(object: Token | Horcrux): keyof typeof words.value {
  if (object === STONE || object === WAND) return object === STONE ? "stone" : "wand";
  if (WEAPONS.some((weapon) => weapon === object)) return "weapon";
  return HORCRUXES.some((horcrux) => horcrux === object) ? "horcrux" : "ritual";
}

/** A card or a token, with what it does in this game. */
export function faceOf(thing: MagicId | Token | Horcrux): Face {
  if (!isCard(thing)) return tokenFace(thing, words.value[purposeOf(thing)]);
  const face = magicFace(thing);
  return MAGIC[thing].effect.type === "summon" ? { ...face, text: words.value.summon } : face;
}

export const vehicleFace = (vehicle: Vehicle): Face => ({
  deck: "action",
  picture: vehicle,
  name: NOUNS.value[vehicle],
  text: words.value[vehicle],
});

export const DARK_DIE = { colour: "#1d3b2a", ink: "#c9f7d9" };
