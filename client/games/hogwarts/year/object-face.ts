import { translated } from "#client/ui/language.ts";
import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { OBJECTS, type ObjectId, type Power } from "#shared/games/hogwarts/core/content/objects.ts";
import { type Face, tokenFace } from "../core/faces.ts";
import { type Phrases, phrase } from "../core/names.ts";

const POWERS = translated<Phrases<Power>>(
  {
    dice: ({ dice }) =>
      `Once: ${count(dice, "more attack die", "more attack dice")} for a whole fight.`,
    life: ({ life }) => `Once: gain ${life} life in a fight.`,
    flee: ({ steps }) => `Once: flee a fight by ${steps} squares.`,
    replay: () => "Once: play a second turn.",
    fly: () => "Once: fly to a square outside the school, and come back.",
  },
  {
    dice: ({ dice }) => fr`Une fois : ${count(dice, "dé")} d'attaque de plus pour tout un combat.`,
    life: ({ life }) => fr`Une fois : gagnez ${life}\u00a0PV pendant un combat.`,
    flee: ({ steps }) => fr`Une fois : fuyez un combat de ${steps} cases.`,
    replay: () => fr`Une fois : jouez un second tour.`,
    fly: () => fr`Une fois : volez vers une case hors de l'école, puis revenez.`,
  },
);

const plainObject = translated("Needed for a mission.", "Sert à réaliser une mission.");

export function objectFace(object: ObjectId): Face {
  const { power } = OBJECTS[object];
  return tokenFace(object, power ? phrase(POWERS.value, power) : plainObject.value);
}
