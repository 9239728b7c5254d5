import type { Seat } from "#shared/engine/game.ts";
import { remove } from "#shared/engine/list.ts";
import { HELD_DECKS } from "../core/content/places.ts";
import { square } from "../core/map.ts";
import { drawAction } from "./fortune.ts";
import { draw } from "./hand.ts";
import type { MoveOf, PublicState, Rule } from "./shapes.ts";
import { pupilAt } from "./teams.ts";
import { endTurn } from "./turn.ts";

const DECKS = [...HELD_DECKS, "action"] as const;

const inCommonRoom = (sight: PublicState, seat: Seat): boolean =>
  square(pupilAt(sight, seat).square).kind === "common-room";

export const drawAnyCard: Rule<"draw"> = {
  offers: (known, seat) =>
    inCommonRoom(known, seat) ? DECKS.map((deck) => ({ type: "draw", deck })) : [],
  fault: (known, seat) => (inCommonRoom(known, seat) ? null : "wrong_square"),
  apply(state, seat, { deck }, step) {
    if (deck === "action") drawAction(state, seat, step);
    else draw(state, seat, [deck], step);
    endTurn(state, step);
  },
};

/** One object for one, with any player, wherever that player is. */
export const offer: Rule<"offer"> = {
  offers(known, seat) {
    if (!inCommonRoom(known, seat)) return [];
    return pupilAt(known, seat).objects.flatMap((give) =>
      known.pupils.flatMap(({ objects }, other) =>
        objects.map((get): MoveOf<"offer"> => ({ type: "offer", seat: other, give, get })),
      ),
    );
  },
  fault(known, seat, move) {
    if (!inCommonRoom(known, seat)) return "wrong_square";
    const other = known.pupils[move.seat];
    if (!other || move.seat === seat) return "wrong_target";
    const owned = pupilAt(known, seat).objects.includes(move.give);
    return owned && other.objects.includes(move.get) ? null : "not_held";
  },
  apply(state, seat, { seat: to, give, get }, step) {
    state.phase = { type: "barter", with: to, give, get };
    step.emit({ type: "offered", seat, to, give, get });
  },
};

export const answer: Rule<"answer"> = {
  offers: () => [true, false].map((accept) => ({ type: "answer", accept })),
  fault: () => null,
  apply(state, seat, { accept }, step) {
    if (accept && state.phase.type === "barter") {
      const { give, get } = state.phase;
      const [asker, asked] = [pupilAt(state, state.turn), pupilAt(state, seat)];
      remove(asker.objects, give);
      remove(asked.objects, get);
      asker.objects.push(get);
      asked.objects.push(give);
    }
    step.emit({ type: "answered", seat, accept });
    endTurn(state, step);
  },
};
