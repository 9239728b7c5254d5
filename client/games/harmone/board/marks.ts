import { predict } from "#shared/engine/predict.ts";
import type { CardId } from "#shared/games/harmone/cards.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import { whyNotAttack } from "#shared/games/harmone/combat.ts";
import {
  depth,
  fighterAt,
  LENGTH,
  other,
  rivalOf,
  type Square,
  squaresAhead,
} from "#shared/games/harmone/field.ts";
import { harmone } from "#shared/games/harmone/index.ts";
import type { CardMove, Move } from "#shared/games/harmone/move.ts";
import { whyNotMove } from "#shared/games/harmone/movement.ts";
import { moves as legalMoves } from "#shared/games/harmone/moves.ts";
import { choices, whyNotNow } from "#shared/games/harmone/playing-cards.ts";
import type { Fighter, PlainView, Reason, View } from "#shared/games/harmone/shapes.ts";
import { blowOf, hpOf } from "#shared/games/harmone/stats.ts";
import { nearSeat } from "./spots.ts";

/** What the player has picked up: a card in hand, perhaps with its base, or a fighter. */
export type Selection =
  | { type: "hand"; card: CardId; base: Square | null }
  | { type: "fighter"; seat: number; card: CardId };

/** A lit place, and the moves that tapping it plays. A base with none asks for a target next. */
export type Mark = { square: Square; moves: Move[] } & (
  | { type: "place" | "move" | "score" }
  | { type: "target"; on: Fighter }
  | { type: "attack"; on: Fighter; damage: number; lethal: boolean }
);

export function movesOfCard(moves: readonly Move[], card: CardId): CardMove[] {
  return moves.filter((move): move is CardMove => "card" in move && move.card === card);
}

export function movesOfFighter(moves: readonly Move[], { square }: Fighter): Move[] {
  return moves.filter(
    (move) =>
      (move.type === "move" && move.from === square) ||
      (move.type === "attack" && move.square === square),
  );
}

export function selectedFighter(view: PlainView, selection: Selection | null): Fighter | undefined {
  if (selection?.type !== "fighter") return undefined;
  return view.fighters.find(({ seat, card }) => seat === selection.seat && card === selection.card);
}

function cardMarks(
  view: PlainView,
  moves: readonly Move[],
  card: CardId,
  base: Square | null,
): Mark[] {
  const own = movesOfCard(moves, card);
  const placements = own.filter((move) => move.type === "place");
  if (placements.length > 0 && base === null) {
    return [...new Set(placements.map(({ square }) => square))].map((square) => ({
      type: "place",
      square,
      moves: placements.filter((move) => move.square === square && move.target === undefined),
    }));
  }
  return choices(view, nearSeat(view), catalogueOf(view.options).profile(card)).flatMap((on) =>
    own
      .filter((move) => move.target === on.square && (move.type === "play" || move.square === base))
      .map((move): Mark => ({ type: "target", square: on.square, on, moves: [move] })),
  );
}

function attackMark(view: PlainView, fighter: Fighter, on: Fighter, moves: Move[]): Mark {
  const there = { ...fighter, square: on.square };
  const met = { ...view, fighters: view.fighters.map((each) => (each === fighter ? there : each)) };
  const damage = blowOf(met, there, on, fighter.square !== on.square);
  return {
    type: "attack",
    square: on.square,
    on,
    damage,
    lethal: on.damage + damage >= hpOf(met, on),
    moves,
  };
}

/** Every square that a fighter can walk to in this turn, each with its whole path. */
function fighterMarks(view: View, moves: readonly Move[], fighter: Fighter, path: Move[]): Mark[] {
  const { seat, card } = fighter;
  // A tutorial offers fewer moves than the rules do, and then one step at a time.
  const guided = moves.length < legalMoves(view).length;
  return movesOfFighter(moves, fighter).flatMap((move): Mark[] => {
    const square = move.type === "move" ? move.to : fighter.square;
    const longer = [...path, move];
    const foe = fighterAt(view, other(seat), square);
    if (foe && !fighter.struck.includes(foe.card)) return [attackMark(view, fighter, foe, longer)];
    const scores = !foe && depth(seat, square) === LENGTH;
    const mark: Mark = { type: scores ? "score" : "move", square, moves: longer };
    const next = !guided && predict(harmone, view, seat, move);
    if (!next || "refused" in next || next.view.turns !== view.turns) return [mark];
    const after = next.view;
    const moved = selectedFighter(after, { type: "fighter", seat, card });
    return moved ? [mark, ...fighterMarks(after, legalMoves(after), moved, longer)] : [mark];
  });
}

export function marksOf(view: View, moves: readonly Move[], selection: Selection | null): Mark[] {
  if (selection?.type === "hand") return cardMarks(view, moves, selection.card, selection.base);
  const fighter = selectedFighter(view, selection);
  return fighter && fighter.seat === view.you ? fighterMarks(view, moves, fighter, []) : [];
}

/** Why a card or fighter of the seat that must act can do nothing. */
export function whyIdle(view: PlainView, selection: Selection): Reason | null {
  if (selection.type === "hand") {
    if (movesOfCard(legalMoves(view), selection.card).length > 0) return null;
    const profile = catalogueOf(view.options).profile(selection.card);
    return (
      whyNotNow(view, nearSeat(view), profile) ?? (profile.isFighter ? "base_taken" : "bad_target")
    );
  }
  const fighter = selectedFighter(view, selection);
  if (!fighter || fighter.seat !== view.you || view.phase.type !== "turn") return null;
  if (movesOfFighter(legalMoves(view), fighter).length > 0) return null;
  if (rivalOf(view, fighter)) return whyNotAttack(view, fighter);
  return whyNotMove(view, fighter, squaresAhead(fighter)[0] ?? fighter.square);
}
