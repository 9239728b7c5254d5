import type { Beat } from "#client/tabletop/beats.ts";
import type { Sound } from "#client/ui/sound.ts";
import { MAGIC, type MagicId } from "#shared/games/hogwarts/core/content/magic.ts";

/** Each deck has the sound of its name. */
export const soundOfCard = (card: MagicId): Sound => MAGIC[card].deck;

/** Dice take longer than a card, since they land and are then sorted. */
export const attackBeat = (card: MagicId | null): Beat =>
  card ? { ms: 700, brief: 0, sound: soundOfCard(card) } : { ms: 1000, brief: 0, sound: "dice" };

/** A blow lands. It is `felt` by the watcher that it lands on, and the `decisive` one is never passed over. */
export function woundBeat(decisive: boolean, felt: boolean): Beat {
  const beat: Beat = decisive
    ? { ms: 1100, brief: 500, sound: "crash" }
    : { ms: 650, sound: "hit" };
  return felt ? { ...beat, vibration: "hit" } : beat;
}
