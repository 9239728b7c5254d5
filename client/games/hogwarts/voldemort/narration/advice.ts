import type { Advice, Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { at } from "#shared/engine/list.ts";
import { OBJECT_IDS } from "#shared/games/hogwarts/core/content/objects.ts";
import type { SquareId } from "#shared/games/hogwarts/core/map.ts";
import { PAWN_IDS } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import { isCard } from "#shared/games/hogwarts/voldemort/hands.ts";
import type { Move } from "#shared/games/hogwarts/voldemort/move.ts";
import { turnOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import { endOf } from "#shared/games/hogwarts/voldemort/routes.ts";
import type { Return, View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { type Vehicle, vehicleTo } from "#shared/games/hogwarts/voldemort/trips.ts";
import { squareName } from "../../core/map/square-words.ts";
import { magicName, objectName, type Phrases, phrase, wizardName } from "../../core/names.ts";
import { reasonFor } from "./reasons.ts";
import { thingName } from "./story.ts";

function targetName(target: string): string {
  const object = OBJECT_IDS.find((id) => id === target);
  const pawn = PAWN_IDS.find((id) => id === target);
  if (isCard(target)) return magicName(target);
  return object ? objectName(object) : pawn ? wizardName(pawn) : squareName(target);
}

const aside = (names: string[]): string => (names.length > 0 ? ` (${listOf(names)})` : "");

const LABELS = translated<Phrases<Exclude<Move, { type: "fetch" }>>>(
  {
    choose: ({ role }) => `Play ${wizardName(role)}`,
    roll: () => "Roll",
    walk: (move) =>
      `Move ${wizardName(move.pawn)}: ${squareName(endOf(move))}${aside([...move.take, move.foe ?? []].flat().map(targetName))}`,
    strike: () => "Strike the Horcrux",
    floo: () => "Floo to the locket",
    draw: ({ deck }) => `Draw a ${deck}`,
    give: ({ to, gift }) => `Give to ${wizardName(to)}${aside([thingName(gift)])}`,
    cast: ({ card, target }) =>
      `Play ${magicName(card)}${aside(target ? [targetName(target)] : [])}`,
    attack: () => "Attack with the dice",
    pass: () => "Done",
    post: ({ towers }) => `Take these towers: ${listOf(towers.map(squareName))}`,
    hide: ({ square }) => `Put it here: ${squareName(square)}`,
  },
  {
    choose: ({ role }) => `Jouer ${wizardName(role)}`,
    roll: () => "Lancer",
    walk: (move) =>
      fr`Déplacer ${wizardName(move.pawn)} : ${squareName(endOf(move))}${aside([...move.take, move.foe ?? []].flat().map(targetName))}`,
    strike: () => fr`Frapper l'Horcruxe`,
    floo: () => "Cheminette",
    draw: ({ deck }) => (deck === "spell" ? "Un sortilège" : "Une potion"),
    give: ({ to, gift }) => `Donner à ${wizardName(to)}${aside([thingName(gift)])}`,
    cast: ({ card, target }) =>
      `Jouer ${magicName(card)}${aside(target ? [targetName(target)] : [])}`,
    attack: () => "Attaquer aux dés",
    pass: () => "Terminer",
    post: ({ towers }) => fr`Prendre ces tours : ${listOf(towers.map(squareName))}`,
    hide: ({ square }) => fr`La poser ici : ${squareName(square)}`,
  },
);

const words = translated(
  {
    fetch: (by: Vehicle, weapon: string) => `${by === "floo" ? "Floo" : "Portkey"}: ${weapon}`,
    unanswered: "Play no card",
  },
  {
    fetch: (by, weapon) => fr`${by === "floo" ? "Cheminette" : "Portoloin"} : ${weapon}`,
    unanswered: "Ne jouer aucune carte",
  },
);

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
      return [litSquare(at(move.towers, 0))];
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
