import type { Advice, Scene } from "#client/tabletop/game-client.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import { fighterAt, type Square } from "#shared/games/harmone/field.ts";
import type { CardMove, Move } from "#shared/games/harmone/move.ts";
import { choices } from "#shared/games/harmone/playing-cards.ts";
import type { Harmone, PlainView } from "#shared/games/harmone/shapes.ts";
import { nearSeat } from "../board/spots.ts";
import { tapsOf } from "../board/taps.ts";
import { hintsWords } from "../words/hints.ts";
import { nameOf, said, squareName } from "./names.ts";
import { reasonFor } from "./reasons.ts";

const words = hintsWords.of("advice");

function adviseCard(move: CardMove, view: PlainView): string {
  const text = words.value;
  const catalogue = catalogueOf(view.options);
  const you = nearSeat(view);
  const card = nameOf(catalogue, move.card);
  const playing =
    move.type === "place" ? text.place(card, squareName(you, move.square)) : text.play(card);
  const target = choices(view, you, catalogue.profile(move.card)).find(
    ({ square }) => square === move.target,
  );
  return target ? `${playing} ${text.aim(nameOf(catalogue, target.card))}` : playing;
}

function instruction(move: Exclude<Move, { type: "deck" }>, view: PlainView): string {
  const text = words.value;
  const catalogue = catalogueOf(view.options);
  const you = nearSeat(view);
  const standingOn = (square: Square): string =>
    nameOf(catalogue, fighterAt(view, you, square)?.card ?? "");
  switch (move.type) {
    case "starter":
      return text.starter(said(catalogue.set.starters[move.id]?.name ?? move.id));
    case "begin":
      return move.first ? text.first : text.second;
    case "place":
    case "play":
      return adviseCard(move, view);
    case "move":
      return text.move(standingOn(move.from), squareName(you, move.to));
    case "attack":
      return text.attack(standingOn(move.square));
    default:
      return text[move.type];
  }
}

export function advise(move: Move, { view }: Scene<Harmone>): Advice | null {
  if (move.type === "deck") return null;
  return { what: instruction(move, view), why: reasonFor(move, view), point: tapsOf(move) };
}
