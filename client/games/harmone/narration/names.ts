import { language, translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import type { CardId, Wording } from "#shared/games/harmone/cards.ts";
import type { Catalogue } from "#shared/games/harmone/catalogue.ts";
import { depth, LENGTH, type Square } from "#shared/games/harmone/field.ts";
import type { Language } from "#shared/protocol/commands.ts";
import { spotOf } from "../board/spots.ts";

const words = translated(
  {
    lanes: ["left", "middle", "right"],
    nearBase: (lane: string) => `near ${lane} base`,
    farBase: (lane: string) => `far ${lane} base`,
    laneSquare: (lane: string, step: number) => `${lane} lane, square ${step}`,
  },
  {
    lanes: ["de gauche", "du milieu", "de droite"],
    nearBase: (lane) => fr`base proche ${lane}`,
    farBase: (lane) => fr`base éloignée ${lane}`,
    laneSquare: (lane, step) => fr`case ${step} du chemin ${lane}`,
  },
);

export function wordingIn(wording: Wording, tongue: Language): string {
  return typeof wording === "string" ? wording : wording[tongue];
}

export const said = (wording: Wording): string => wordingIn(wording, language.value);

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
