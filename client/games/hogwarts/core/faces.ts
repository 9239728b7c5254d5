import { MAGIC, type MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import type { ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { SIGNS } from "./icons.ts";
import { effectText, magicName, objectName } from "./names.ts";
import { signed } from "./nouns.ts";

/** What is printed on a card. */
export interface Face {
  /** The id of the card, object or token, by which a tutorial points at it. */
  id?: string;
  deck: "spell" | "potion" | "book" | "action" | "event" | "duel" | "object" | "quidditch";
  /** The name of its picture in `hogwarts.art`. */
  picture?: string;
  /** The sign of what it does. On a card that has no picture, it stands for one. */
  shape?: string;
  name: string;
  /** Stands for the name on a small card. */
  short?: string;
  text: string;
  /** The figure in its corner. */
  figure?: string;
  /** The same, for a child who cannot read it. */
  pips?: number;
}

/** An object's card. Each game says in its own `text` what the object does. */
export function tokenFace(object: ObjectId, text: string): Face {
  return { id: object, deck: "object", picture: object, name: objectName(object), text };
}

export function magicFace(card: MagicId): Face {
  const { deck, effect } = MAGIC[card];
  const face = { id: card, deck, picture: card, name: magicName(card), text: effectText(effect) };
  if (effect.type === "damage")
    return { ...face, shape: SIGNS.attack, figure: signed(-effect.amount), pips: effect.amount };
  if (effect.type === "heal")
    return { ...face, shape: SIGNS.life, figure: signed(effect.amount), pips: effect.amount };
  return { ...face, shape: SIGNS[effect.type] };
}
