import { type Beat, type Beats, UNSEEN, type Watcher } from "#client/tabletop/beats.ts";
import type { Vibration } from "#client/ui/sound.ts";
import type { Seat } from "#shared/engine/game.ts";
import { copyState } from "#shared/engine/json.ts";
import { at, remove } from "#shared/engine/list.ts";
import type { CardId } from "#shared/games/harmone/cards.ts";
import { mightReact } from "#shared/games/harmone/combat.ts";
import { VICTORIES_TO_WIN } from "#shared/games/harmone/ending.ts";
import type { Event } from "#shared/games/harmone/events.ts";
import { fighterAt, newFighter, other, rivalOf } from "#shared/games/harmone/field.ts";
import type { Fighter, Harmone, PlainView, View } from "#shared/games/harmone/shapes.ts";
import { ACTIONS, lapse } from "#shared/games/harmone/turns.ts";

/** It is felt by the player whose fighter it befalls. */
const blow =
  (beat: Beat, vibration: Vibration) =>
  ({ seat }: { seat: Seat }, { you }: Watcher<View>): Beat =>
    seat === you ? { ...beat, vibration } : beat;

export const beats: Beats<Harmone> = {
  ready: UNSEEN,
  tossed: { ms: 800, sound: "coin" },
  turn: { ms: 500, brief: 300 },
  drew: ({ card }) => ({ ms: 400, brief: card ? 400 : 0, sound: "card" }),
  passed: UNSEEN,
  actions: ({ amount }) => ({ ms: 500, brief: 300, sound: amount > 0 ? "note" : "curse" }),
  parried: { ms: 500, sound: "block" },
  placed: { ms: 500, sound: "card" },
  played: { ms: 800, sound: "spell" },
  discarded: { ms: 800, sound: "card" },
  recovered: { ms: 700, brief: 500, sound: "card" },
  moved: { ms: 380, sound: "move" },
  pushed: blow({ ms: 500, brief: 380, sound: "whoosh" }, "tap"),
  attacked: { ms: 400, sound: "whoosh" },
  triggered: { ms: 700, brief: 500, sound: "sparkle" },
  damaged: blow({ ms: 500, brief: 400, sound: "hit" }, "tap"),
  healed: { ms: 500, brief: 400, sound: "heal" },
  changed: ({ amount }) => ({ ms: 500, brief: 300, sound: amount > 0 ? "good" : "curse" }),
  foiled: { ms: 500, sound: "block" },
  stunned: blow({ ms: 500, brief: 400, sound: "curse" }, "tap"),
  recalled: { ms: 500, sound: "whoosh" },
  eliminated: blow({ ms: 550, sound: "crash" }, "hit"),
  scored: { ms: 800, sound: "cheer", vibration: "tap" },
};

function changeHand(view: PlainView, seat: Seat, card: CardId | undefined, by: 1 | -1): void {
  at(view.sides, seat).hand += by;
  if (seat !== view.you || card === undefined) return;
  if (by < 0) remove(view.hand, card);
  else if (!view.hand.includes(card)) view.hand.push(card);
}

function spendAttack(view: PlainView, attacker: Fighter | null): void {
  const foe = attacker && rivalOf(view, attacker);
  if (foe) attacker.struck.push(foe.card);
}

function befall(view: PlainView, fighter: Fighter, event: Event): void {
  const side = at(view.sides, fighter.seat);
  if (event.type === "moved" || event.type === "pushed") fighter.square = event.to;
  else if (event.type === "damaged") fighter.damage += event.amount;
  else if (event.type === "healed") fighter.damage -= event.amount;
  else if (event.type === "changed") fighter[event.stat] += event.amount;
  else if (event.type === "stunned") fighter.stunned = true;
  else if (event.type === "attacked") {
    const { hand, actions } = at(view.sides, other(fighter.seat));
    if (!mightReact(view, hand, actions)) spendAttack(view, fighter);
  } else if (event.type === "eliminated" || event.type === "scored" || event.type === "recalled") {
    remove(view.fighters, fighter);
    if (event.type === "recalled") changeHand(view, fighter.seat, fighter.card, 1);
    else (event.type === "scored" ? side.victories : side.discards).push(fighter.card);
  }
}

/** The view once an event has happened. The board reads no packed field, so those are left. */
export function during(before: View, event: Event): View {
  const view = copyState(before);
  const { seat } = event;
  const side = at(view.sides, seat);
  if (view.phase.type === "reaction") {
    spendAttack(view, fighterAt(view, view.active, view.phase.square));
  }
  if (view.phase.type === "reaction" || view.phase.type === "toss") view.phase = { type: "turn" };
  switch (event.type) {
    case "turn":
      lapse(view, view.active);
      view.active = seat;
      view.turns++;
      side.actions = event.actions ?? ACTIONS;
      break;
    case "drew":
      side.deck--;
      changeHand(view, seat, event.card, 1);
      break;
    case "placed":
      changeHand(view, seat, event.card, -1);
      view.fighters.push(newFighter(seat, event.card, event.square));
      break;
    case "played":
    case "discarded":
      changeHand(view, seat, event.card, -1);
      side.discards.push(event.card);
      break;
    case "recovered":
      remove(side.discards, event.card);
      changeHand(view, seat, event.card, 1);
      break;
    default: {
      const named =
        "card" in event &&
        view.fighters.find((each) => each.seat === seat && each.card === event.card);
      if (named) befall(view, named, event);
    }
  }
  if (side.victories.length >= VICTORIES_TO_WIN) {
    view.phase = { type: "over", outcome: { winners: [seat], reason: "victories" } };
  }
  return view;
}
