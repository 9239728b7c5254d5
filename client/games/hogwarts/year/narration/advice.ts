import type { Advice, Scene } from "#client/tabletop/game-client.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import { isObject } from "#shared/games/hogwarts/year/fight/spoils.ts";
import type { Move } from "#shared/games/hogwarts/year/move.ts";
import type { MoveOf, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { squareAddress } from "../../core/map/square-words.ts";
import { objectName, wizardName } from "../../core/names.ts";
import { NOUNS } from "../../core/nouns.ts";
import { adviseInMatch } from "../../quidditch/narration/advice.ts";
import { hintsWords } from "../words/hints.ts";
import { cardName } from "./names.ts";
import { reasonFor, type SchoolMove } from "./reasons.ts";

const words = hintsWords.of("advice");

function journey(move: MoveOf<"walk" | "travel">): string {
  const text = words.value;
  const by = move.type === "travel" ? move.by : "passage";
  return [
    by !== "passage" && text.use(by === "buckbeak" ? objectName(by) : NOUNS.value[by]),
    text.go(squareAddress(move.type === "travel" ? move.to : at(move.path, move.path.length - 1))),
    move.take.length > 0 && text.take(listOf(move.take.map(objectName))),
  ]
    .filter(Boolean)
    .join(" ");
}

function targetOf(
  { wanted, object, square, seat }: MoveOf<"cast">,
  names: string[],
): string | undefined {
  if (wanted) return cardName(wanted);
  if (object) return objectName(object);
  return square ? squareAddress(square) : names[seat ?? -1];
}

function instruction(move: SchoolMove, names: string[]): string {
  const text = words.value;
  switch (move.type) {
    case "choose":
    case "pick":
      return text.choose(wizardName(move.sheet));
    case "post":
    case "put":
      return text.choose(squareAddress(move.square));
    case "draw":
      return text.choose(NOUNS.value[move.deck]);
    case "walk":
    case "travel":
      return journey(move);
    case "cast": {
      const target = targetOf(move, names);
      return `${text.use(cardName(move.card))}${target ? ` ${text.choose(target)}` : ""}`;
    }
    case "use":
      return text.use(objectName(move.object));
    case "mission":
      return text.mission(move.mission);
    case "offer":
      return text.offer(objectName(move.give), objectName(move.get));
    case "answer":
      return move.accept ? text.accept : text.decline;
    case "challenge":
      return move.seat === null ? text.match : text.challenge(at(names, move.seat));
    case "steal":
      return text.take(isObject(move.loot) ? objectName(move.loot) : NOUNS.value[move.loot]);
    case "discard":
      return text.discard(cardName(move.card));
    default:
      return text[move.type];
  }
}

const onCloth = (id: string | number | null | undefined): string[] =>
  id === undefined ? [] : [`.hw-cloth [data-id="${id}"]`];
/** The square, then "Another way" until the way passes these objects, then "Go". */
function onMap(square: string | undefined, take: readonly string[] = []): string[] {
  if (!square) return [];
  const lit = `.hw-lit[data-square="${square}"]`;
  const chosen = `.hw-table:has(${lit}[aria-pressed=true])`;
  const astray = (object: string): string =>
    `${chosen}:not(:has(.hw-pickings [data-id="${object}"])) .do-reroute`;
  return [lit, `${chosen} .do-go`, ...take.map(astray)];
}
const inHand = (id: string): string[] => [
  `.hw-satchel .lit[data-id="${id}"]`,
  ".tt-close-up .primary",
];

/** A player who has begun something else is first led out of it. */
const WAYS_BACK = [".do-cancel", ".do-back", ".do-rethink"];

/** What is tapped to make a move, in order. */
function tapsOf(move: SchoolMove): string[] {
  switch (move.type) {
    case "choose":
    case "pick":
      return onCloth(move.sheet);
    case "post":
    case "put":
      return onMap(move.square);
    case "walk":
      return onMap(move.path.at(-1), move.take);
    case "travel":
      return [
        ...(move.by === "buckbeak" ? inHand(move.by) : [`.do-${move.by}`]),
        ...onMap(move.to),
      ];
    case "cast":
      return [
        ...inHand(move.card),
        ...onMap(move.square),
        ...onCloth(move.wanted ?? move.object ?? move.seat),
        ...onCloth(move.leave),
      ];
    case "use":
      return inHand(move.object);
    case "draw":
      return onCloth(move.deck);
    case "discard":
      return onCloth(move.card);
    case "steal":
      return [...onCloth(move.loot), ...onCloth(move.leave)];
    case "offer":
      return [".do-offer", ...onCloth(move.get), ...onCloth(move.give)];
    case "challenge":
      return [".do-challenge", ...onCloth(move.seat)];
    case "answer":
      return move.accept ? [".do-answer", ".confirm-do-answer"] : [".do-answer ~ .do-answer"];
    case "mission":
      return [`.do-mission.mission-${move.mission}`];
    default:
      return [`.do-${move.type}`, `.confirm-do-${move.type}`];
  }
}

export function advise(move: Move, scene: Scene<Year>): Advice | null {
  const { view, you, names } = scene;
  if (move.type === "match")
    return view.phase.type === "match" ? adviseInMatch(move.move, view.phase.match) : null;
  if (you === null) return null;
  return {
    what: instruction(move, names),
    why: reasonFor(move, scene, you),
    point: [...WAYS_BACK, ...tapsOf(move)],
  };
}
