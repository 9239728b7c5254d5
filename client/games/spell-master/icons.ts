import type { Kind } from "#shared/games/spell-master/content/card.ts";
import type { House } from "#shared/games/spell-master/content/characters.ts";
import badger from "~icons/game-icons/badger";
import cursedStar from "~icons/game-icons/cursed-star";
import lion from "~icons/game-icons/lion";
import hat from "~icons/game-icons/pointy-hat";
import bolt from "~icons/game-icons/power-lightning";
import raven from "~icons/game-icons/raven";
import snake from "~icons/game-icons/snake";
import sparkles from "~icons/game-icons/sparkles";
import vortex from "~icons/game-icons/vortex";

export { default as again } from "~icons/game-icons/anticlockwise-rotation";
export { default as tick } from "~icons/game-icons/check-mark";
export { default as cross } from "~icons/game-icons/cross-mark";
export { default as wand } from "~icons/game-icons/fairy-wand";
export { default as onward } from "~icons/game-icons/fast-forward-button";
export { default as gavel } from "~icons/game-icons/gavel";
export { default as book } from "~icons/game-icons/open-book";
export { default as star } from "~icons/game-icons/round-star";
export { default as hourglass } from "~icons/game-icons/sands-of-time";
export { default as bin } from "~icons/game-icons/trash-can";
export { default as boot } from "~icons/game-icons/walking-boot";

export const EMBLEMS: Record<House, string> = {
  gryffindor: lion,
  ravenclaw: raven,
  slytherin: snake,
  hufflepuff: badger,
};

export const KIND_ICONS: Record<Kind, string> = {
  spell: hat,
  charm: sparkles,
  jinx: vortex,
  hex: bolt,
  curse: cursedStar,
};
