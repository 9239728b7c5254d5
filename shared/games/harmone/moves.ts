import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import type { CardId } from "./cards.ts";
import { catalogueOf } from "./catalogue.ts";
import { whyNotAttack } from "./combat.ts";
import { basesOf, isEmpty, squaresAhead } from "./field.ts";
import type { Move } from "./move.ts";
import { whyNotMove } from "./movement.ts";
import { choices, needsTarget, whyNotNow } from "./playing-cards.ts";
import type { PlainView, PublicState } from "./shapes.ts";

function addCardMoves(list: Move[], arena: PublicState, seat: Seat, hand: readonly CardId[]): void {
  const catalogue = catalogueOf(arena.options);
  const bases = basesOf(seat).filter((base) => isEmpty(arena, base));
  for (const card of hand) {
    const profile = catalogue.profile(card);
    if (whyNotNow(arena, seat, profile)) continue;
    const targets = choices(arena, seat, profile);
    if (profile.isFighter) {
      for (const square of bases) {
        if (!needsTarget(profile, targets)) list.push({ type: "place", card, square });
        for (const each of targets) list.push({ type: "place", card, square, target: each.square });
      }
    } else {
      if (!needsTarget(profile, targets)) list.push({ type: "play", card });
      for (const each of targets) list.push({ type: "play", card, target: each.square });
    }
  }
}

/** What the seat whose turn it is may do with this hand. */
export function turnMoves(
  arena: PublicState,
  seat: Seat,
  hand: readonly CardId[],
  canDraw: boolean,
): Move[] {
  const list: Move[] = canDraw ? [{ type: "draw" }] : [];
  for (const fighter of arena.fighters) {
    if (fighter.seat !== seat) continue;
    if (!whyNotAttack(arena, fighter)) list.push({ type: "attack", square: fighter.square });
    for (const to of squaresAhead(fighter)) {
      if (!whyNotMove(arena, fighter, to)) list.push({ type: "move", from: fighter.square, to });
    }
  }
  addCardMoves(list, arena, seat, hand);
  list.push({ type: "end" });
  return list;
}

/** How the attacked seat may answer with this hand. */
export function reactionMoves(arena: PublicState, seat: Seat, hand: readonly CardId[]): Move[] {
  const list: Move[] = [{ type: "pass" }];
  addCardMoves(list, arena, seat, hand);
  return list;
}

export function moves(view: PlainView): Move[] {
  const { you, active, hand } = view;
  if (you === null) return [];
  switch (view.phase.type) {
    case "decks":
      if (view.list.length > 0) return [];
      return [...catalogueOf(view.options).starters.keys()].map((id) => ({ type: "starter", id }));
    case "toss":
      return you === active ? [true, false].map((first) => ({ type: "begin", first })) : [];
    case "turn":
      return you === active ? turnMoves(view, you, hand, at(view.sides, you).deck > 0) : [];
    case "reaction":
      return you === active ? [] : reactionMoves(view, you, hand);
    case "over":
      return [];
  }
}
