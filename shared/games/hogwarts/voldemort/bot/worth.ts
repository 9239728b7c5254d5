import { cardDamage } from "../../core/combat.ts";
import { MAGIC } from "../../core/content/magic.ts";
import { STONE, TOKENS } from "../content/tokens.ts";
import { handSize, isCard } from "../hands.ts";
import type { Move } from "../move.ts";
import { findPawn, hasReturned, isArmed, isWeapon, pawnOf } from "../pawns.ts";
import { turnOf } from "../phase.ts";
import type { MoveOf, View } from "../shapes.ts";
import { goalOf, handoverOf } from "./goals.ts";

// What a pawn may do before it rolls or after it stops. Rolling and passing are worth 0.

/** In steps saved, or the like. A card that is worth nothing now is kept. */
export function castWorth(view: View, { pawn: sheet, card, target }: MoveOf<"cast">): number {
  if (target === null) return -1;
  const pawn = pawnOf(view, sheet);
  if (isCard(target)) return cardDamage(sheet, target, null);
  const rival = findPawn(view, target);
  if (rival) return hasReturned(view) ? 1 + 1 / handSize(rival) : -1;
  const goal = goalOf(view, pawn).steps;
  if (MAGIC[card].effect.type === "unlock") return goal(pawn.square, []) - goal(target, []) - 4;
  const token = TOKENS.filter((each) => each === target);
  if (token.some(isWeapon)) return isArmed(pawn) || view.horcruxes.length === 0 ? -1 : 20;
  return goal(pawn.square, []) - goal(pawn.square, token);
}

/** Harry is given the Stone. A spare weapon goes to a friend, and so does Harry's own. */
function giftWorth(view: View, { to, gift }: MoveOf<"give">): number {
  if (isCard(gift)) return -1;
  if (gift === STONE) return to === "harry" ? 100 : -1;
  const giver = pawnOf(view, turnOf(view));
  const spare = giver.tokens.filter(isWeapon).length > 1;
  const busy = giver.sheet === "harry" && hasReturned(view);
  const pair = handoverOf(view);
  if (pair) return pair[1].sheet === to ? 60 : -1;
  return (spare || busy) && !isArmed(pawnOf(view, to)) ? 60 : -1;
}

export function worth(view: View, move: Move): number {
  switch (move.type) {
    case "give":
      return giftWorth(view, move);
    case "cast":
      return castWorth(view, move);
    case "strike":
      return 50;
    case "floo":
      // One hero at the Ministry is enough.
      return view.pawns.some(({ back }) => back) && view.horcruxes.length > 1 ? -1 : 40;
    case "fetch":
      return isArmed(pawnOf(view, turnOf(view))) || view.horcruxes.length === 0 ? -1 : 45;
    case "draw":
      return move.deck === "potion" ? 2 : 1;
    default:
      return 0;
  }
}
