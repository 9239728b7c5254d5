import type { Advice, Scene } from "#client/tabletop/game-client.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import { OBJECT_IDS } from "#shared/games/hogwarts/core/content/objects.ts";
import type { SquareId } from "#shared/games/hogwarts/core/map.ts";
import { PAWN_IDS } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import { isCard } from "#shared/games/hogwarts/voldemort/hands.ts";
import type { Move } from "#shared/games/hogwarts/voldemort/move.ts";
import { turnOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import { endOf } from "#shared/games/hogwarts/voldemort/routes.ts";
import type { Return, View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { vehicleTo } from "#shared/games/hogwarts/voldemort/trips.ts";
import { squareName } from "../../core/map/square-words.ts";
import { magicName, objectName, phrase, wizardName } from "../../core/names.ts";
import { hintsWords } from "../words/hints.ts";
import { reasonFor } from "./reasons.ts";

export function targetName(target: string): string {
  const object = OBJECT_IDS.find((id) => id === target);
  const pawn = PAWN_IDS.find((id) => id === target);
  if (isCard(target)) return magicName(target);
  return object ? objectName(object) : pawn ? wizardName(pawn) : squareName(target);
}

export const aside = (names: string[]): string => (names.length > 0 ? ` (${listOf(names)})` : "");

const LABELS = hintsWords.of("labels");
const words = hintsWords.of("advice");

/** A move in a few words, for its button. */
export function label(move: Move, { phase, lying }: View): string {
  if (move.type === "fetch") {
    return words.value.fetch(vehicleTo(lying[move.token] ?? "start"), objectName(move.token));
  }
  if (move.type === "pass" && phase.type === "fight") return words.value.unanswered;
  return phrase(LABELS.value, move);
}

/** The class of a move's button. */
export function controlOf(move: Move): string {
  if (move.type === "draw") return `do-draw-${move.deck}`;
  return move.type === "fetch" ? `do-fetch-${move.token}` : `do-${move.type}`;
}

const litSquare = (square: SquareId): string => `.hw-lit[data-square="${square}"]`;

function pointOf(move: Move, view: View): string[] {
  switch (move.type) {
    case "choose":
      return [`[data-role="${move.role}"] button`];
    case "walk":
      return [`.v-roster [data-pawn="${move.pawn}"]`, litSquare(endOf(move))];
    case "post":
      return [
        litSquare(at(move.towers, 0)),
        `.v-table:has(${litSquare(at(move.towers, 0))}[aria-pressed=true]) .do-go`,
      ];
    case "hide":
      return [litSquare(move.square)];
    case "give":
      return [`[data-held="${turnOf(view)} ${move.gift}"] button`, `.do-give-${move.to}`];
    case "cast":
      return [`[data-held="${move.pawn} ${move.card}"] button`, ".do-play"];
    default:
      return [`.${controlOf(move)}`];
  }
}

export function advise(move: Move, { view }: Scene<Return>): Advice {
  return { what: `${label(move, view)}.`, why: reasonFor(move, view), point: pointOf(move, view) };
}
