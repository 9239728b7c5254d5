import type { Scene } from "#client/tabletop/game-client.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import { rivalOf } from "#shared/games/harmone/field.ts";
import type { Fighter, Harmone, PlainView } from "#shared/games/harmone/shapes.ts";
import { attackOf, lifeOf } from "#shared/games/harmone/stats.ts";
import { nearSeat } from "../board/spots.ts";
import { statusWords } from "../words/status.ts";
import { boardWords } from "./board.ts";
import { cardWords } from "./cards.ts";
import { fighterName, nameOf, squareName } from "./names.ts";

const words = statusWords.of("position");

export function spokenFighter(view: PlainView, fighter: Fighter, owner: string): string {
  const parts = [
    fighterName(nameOf(catalogueOf(view.options), fighter.card), owner),
    squareName(nearSeat(view), fighter.square),
    cardWords.value.figures(attackOf(view, fighter), lifeOf(view, fighter)),
    rivalOf(view, fighter) && words.value.inFight,
    fighter.stunned && words.value.stunned,
  ];
  return parts.filter(Boolean).join(", ");
}

export function describe({ view, names }: Scene<Harmone>): string {
  const board = boardWords.value;
  if (view.phase.type === "decks") return board.waiting;
  const catalogue = catalogueOf(view.options);
  const sides = view.sides.flatMap(({ victories, hand, deck }, seat) => [
    board.victories(at(names, seat), victories.length),
    board.held(hand),
    board.deck(deck),
  ]);
  const fighters = view.fighters.map((each) => spokenFighter(view, each, at(names, each.seat)));
  const hand = view.hand.map((card) => nameOf(catalogue, card));
  return [
    ...[...sides, ...fighters].map((fact) => `${fact}.`),
    ...(fighters.length === 0 ? [words.value.bare] : []),
    ...(hand.length > 0 ? [words.value.hand(listOf(hand))] : []),
  ].join(" ");
}
