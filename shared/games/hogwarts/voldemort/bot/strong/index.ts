import { at, best } from "#shared/engine/list.ts";
import { MAGIC } from "../../../core/content/magic.ts";
import { CLASSROOMS } from "../../../core/map.ts";
import { summonable } from "../../casting.ts";
import { STONE } from "../../content/tokens.ts";
import type { Move } from "../../move.ts";
import { movesOf } from "../../moves.ts";
import { sensibleMove } from "../../odds.ts";
import { hasReturned, isDeathEater, isHero, pawnOf } from "../../pawns.ts";
import { turnOf } from "../../phase.ts";
import { routes, type WalkMove } from "../../routes.ts";
import type { MoveOf, Order, View } from "../../shapes.ts";
import { castWorth, worth } from "../worth.ts";
import { deathEaterWorth, guardTowers, lordWorth, stoneSquare } from "./dark.ts";
import { heroWorth, wandSquare } from "./heroes.ts";

function bestRoute(view: View, order: Order): WalkMove {
  const { pawn: sheet } = order;
  const weigher = isHero(sheet) ? heroWorth : isDeathEater(sheet) ? deathEaterWorth : lordWorth;
  return best(routes(view, order), weigher(view, pawnOf(view, sheet)));
}

/** Revelio is worth what the Accio or the Alohomora that it finds would save. */
function revelioWorth(view: View, move: MoveOf<"cast">): number {
  const pawn = pawnOf(view, move.pawn);
  const saved = (card: "accio" | "alohomora", targets: readonly string[]): number =>
    Math.max(-1, ...targets.map((target) => castWorth(view, { ...move, card, target })));
  if (move.target === "accio") return saved("accio", summonable(view, pawn)) - 1;
  if (move.target === "alohomora" && !pawn.pinned) return saved("alohomora", CLASSROOMS);
  const races = move.pawn === "harry" || move.pawn === "voldemort" || !hasReturned(view);
  return races ? -1 : castWorth(view, move) / 10;
}

function keenWorth(view: View, move: Move): number {
  if (move.type === "draw") {
    const fights = isHero(turnOf(view)) && hasReturned(view);
    return move.deck === (fights ? "potion" : "spell") ? 2 : 1;
  }
  if (move.type !== "cast") return worth(view, move);
  if (move.card === "revelio") return revelioWorth(view, move);
  const { type } = MAGIC[move.card].effect;
  // Pettigrew's cards are lost at the return, so he keeps none for later.
  if (type === "forget" && move.pawn === "pettigrew") return 1;
  return castWorth(view, move) + (type === "unlock" ? 2 : 0);
}

/** It searches no further than `normal`. It reads where the other side is going. */
export function strongMove(view: View): Move {
  const { phase } = view;
  switch (phase.type) {
    case "walk":
      return bestRoute(view, at(phase.orders, 0));
    case "fight":
      return sensibleMove(view, phase.fight);
    case "post":
      return { type: "post", towers: guardTowers(view) };
    case "hide":
      return { type: "hide", square: (phase.hallow === STONE ? stoneSquare : wandSquare)(view) };
    default:
      return best(movesOf(view), (move) => keenWorth(view, move));
  }
}
