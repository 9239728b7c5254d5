import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import type { CardId, Wording } from "#shared/games/harmone/cards.ts";
import type { Catalogue } from "#shared/games/harmone/catalogue.ts";
import { depth, LENGTH, type Square } from "#shared/games/harmone/field.ts";
import { spotOf } from "../board/spots.ts";
import { spoken } from "../words/content.ts";
import { namesWords } from "../words/names.ts";

const words = namesWords.of("names");

export function said(wording: Wording): string {
  return typeof wording === "string" ? wording : spoken(wording);
}

export function nameOf({ cards }: Catalogue, id: CardId): string {
  return said(cards.get(id)?.name ?? id);
}

/** Both players may field the same card. */
export const fighterName = (card: string, owner: string): string => `${card} (${owner})`;

export function squareName(near: Seat, square: Square): string {
  const { lanes, nearBase, farBase, laneSquare } = words.value;
  const lane = at(lanes, spotOf(near, square)["--column"]);
  const step = depth(near, square);
  if (step === 0) return nearBase(lane);
  return step === LENGTH ? farBase(lane) : laneSquare(lane, step);
}
