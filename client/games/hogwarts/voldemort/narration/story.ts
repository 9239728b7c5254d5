import type { Scene } from "#client/tabletop/game-client.ts";
import { listOf } from "#client/ui/phrasing.ts";
import type { MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import { square } from "#shared/games/hogwarts/core/map.ts";
import type { Token } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import type { Event } from "#shared/games/hogwarts/voldemort/events.ts";
import { isCard } from "#shared/games/hogwarts/voldemort/hands.ts";
import type { Order, Return } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { squareName } from "../../core/map/square-words.ts";
import { magicName, objectName, phrase, wizardName as who } from "../../core/names.ts";
import { storyWords } from "../words/story.ts";

export const thingName = (thing: Token | MagicId): string =>
  isCard(thing) ? magicName(thing) : objectName(thing);

export const faces = (dice: number[]): string => listOf(dice.map(String));
export const rolls = (orders: Order[]): string =>
  orders.map(({ pawn, dice }) => `${who(pawn)} ${dice.join("+")}`).join(", ");

/** Only a named place is worth telling. */
export function arrival(walk: Extract<Event, { type: "walked" }>): string {
  const end = walk.path?.at(-1);
  return end && square(end).place ? ` (${squareName(end)})` : "";
}

const chose = storyWords.of("chose");
const STORY = storyWords.of("story");

export function tell(event: Event, { names }: Scene<Return>): string | null {
  if (event.type === "dodged" && event.dodges.length === 0) return null;
  return event.type === "chose"
    ? chose.value(names[event.seat] ?? "", who(event.role))
    : phrase(STORY.value, event);
}
