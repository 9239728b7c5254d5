import { at } from "#shared/engine/list.ts";
import type { MissionNumber } from "#shared/games/hogwarts/year/content/missions.ts";
import type { Character } from "../../core/figure.tsx";

/** The Combat cards, from number 1 to number 30. A Duel card's id is its picture's name. */
// biome-ignore format: five cards a line
const COMBATANTS: readonly Character[] = [
  "troll", "three-headed-dog", "quirrell", "spider", "basilisk",
  "riddle", "boggart", "pettigrew", "werewolf", "dementors",
  "horntail", "grindylows", "skrewt", "voldemort", "crouch",
  "house-elf", "squad", "umbridge", "lucius", "bellatrix",
  "slughorn", "borgin", "cursed-ring", "inferi", "greyback",
  "locket-soul", "pale-dragon", "fiendfyre", "great-snake", "voldemort",
];

export const missionFoe = (mission: MissionNumber): Character => at(COMBATANTS, mission - 1);
