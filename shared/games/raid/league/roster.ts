import * as v from "valibot";
import { text } from "#shared/engine/schemas.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { likeness, tidyName } from "#shared/text/names.ts";
import { cardRef } from "../content/cards.ts";
import { amount } from "../effects/effect.ts";

export const MOST_CHILDREN = 200;
export const LONGEST_CARD_TEXT = 100;

export const childName = v.pipe(
  text(1, LIMITS.nameLength),
  v.check((name) => tidyName(name) !== null, "This is no name"),
);

/** One of a child's two cards: what the organiser wrote of it, and the card once it is known. */
const slot = v.object({ text: text(0, LONGEST_CARD_TEXT), card: v.nullable(cardRef) });

export const child = v.object({
  /** No two children's names look alike, so a name serves as an id. */
  name: childName,
  slots: v.tuple([slot, slot]),
  /** The highest number on either card, as typed. It serves until both cards are known. */
  attack: v.nullable(amount),
  here: v.boolean(),
});

export type Slot = v.InferOutput<typeof slot>;
export type Child = v.InferOutput<typeof child>;

export const EMPTY_SLOT: Slot = { text: "", card: null };

export function newChild(name: string): Child {
  return { name, slots: [EMPTY_SLOT, EMPTY_SLOT], attack: null, here: true };
}

export function childCalled(roster: readonly Child[], name: string): Child | undefined {
  return roster.find((each) => likeness(each.name) === likeness(name));
}

function isBlank({ text, card }: Slot): boolean {
  return text === "" && card === null;
}

/** A blank changes nothing, and a card that was looked up stays for as long as its text does. */
function updated(known: Child, read: Child): Child {
  const slotAt = (index: 0 | 1): Slot => {
    const [before, now] = [known.slots[index], read.slots[index]];
    return isBlank(now) || (now.card === null && now.text === before.text) ? before : now;
  };
  return { ...read, slots: [slotAt(0), slotAt(1)], attack: read.attack ?? known.attack };
}

/** Adds children, and brings those of the same name up to date. Nobody is dropped. */
export function merged(roster: readonly Child[], read: readonly Child[]): Child[] {
  const kept = roster.map((known) => {
    const again = childCalled(read, known.name);
    return again ? updated(known, again) : known;
  });
  for (const each of read) if (!childCalled(kept, each.name)) kept.push(each);
  return kept;
}
