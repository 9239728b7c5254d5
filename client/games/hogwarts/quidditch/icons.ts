import type { House } from "#shared/games/hogwarts/quidditch/content/houses.ts";
import badger from "~icons/game-icons/badger";
import lion from "~icons/game-icons/lion";
import raven from "~icons/game-icons/raven";
import snake from "~icons/game-icons/snake";

export const EMBLEMS: Record<House, string> = {
  gryffindor: lion,
  hufflepuff: badger,
  ravenclaw: raven,
  slytherin: snake,
};
