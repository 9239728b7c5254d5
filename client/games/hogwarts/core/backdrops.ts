import type { PlaceId } from "#shared/games/hogwarts/core/content/places.ts";
import { type SquareId, square } from "#shared/games/hogwarts/core/map.ts";
import { landmark } from "./map/square-words.ts";

const SETTINGS: Record<string, readonly PlaceId[]> = {
  dungeon: ["chamber", "potions", "snape-store", "slytherin-room", "prophecies", "manor"],
  study: ["office", "library", "restricted-section", "defence", "flourish", "grimmauld", "shack"],
  forest: ["forest", "willow", "hagrid", "creatures", "herbology"],
  lake: ["lake", "boathouse"],
  pitch: ["pitch"],
  graveyard: ["graveyard", "hollow"],
  street: ["start", "leaky-cauldron", "borgin", "ollivander", "honeydukes", "hogs-head"],
  vault: ["vault", "gringotts"],
  cave: ["cave"],
};

/** The picture behind a fight on this square: that of the nearest named place. */
export function backdropOf(id: SquareId): string {
  const { place, kind } = square(square(id).place ? id : landmark(id));
  const [setting = kind === "tower" ? "tower" : "hall"] =
    Object.entries(SETTINGS).find(([, places]) => place && places.includes(place)) ?? [];
  return `at-${setting}`;
}
