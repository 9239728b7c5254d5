import { MAGIC, type MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import type { ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { objectIcon, SIGNS } from "./icons.ts";
import { effectText, magicName, objectName } from "./names.ts";
import { signed } from "./nouns.ts";

/** What is printed on a card. */
export interface Face {
  /** The id of the card, object or token, by which a tutorial points at it. */
  id?: string;
  deck: "spell" | "potion" | "book" | "action" | "event" | "duel" | "object" | "quidditch";
  shape: string;
  name: string;
  /** Stands for the name on a small card. */
  short?: string;
  text: string;
  /** The figure in its corner. */
  figure?: string;
}

/** An object's card. Each game says in its own `text` what the object does. */
export function tokenFace(object: ObjectId, text: string): Face {
  return { id: object, deck: "object", shape: objectIcon(object), name: objectName(object), text };
}

export function magicFace(card: MagicId): Face {
  const { deck, effect } = MAGIC[card];
  const face = { id: card, deck, name: magicName(card), text: effectText(effect) };
  if (effect.type === "damage")
    return { ...face, shape: SIGNS[deck], figure: signed(-effect.amount) };
  if (effect.type === "heal") return { ...face, shape: SIGNS.life, figure: signed(effect.amount) };
  return { ...face, shape: SIGNS[effect.type] };
}
