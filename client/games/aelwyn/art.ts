import { gallery } from "#client/tabletop/artwork.tsx";
import type { Discipline, HeroId } from "#shared/games/aelwyn/content/heroes.ts";
import type { Totals } from "#shared/games/aelwyn/dice.ts";
import wall from "~icons/game-icons/brick-wall";
import fight from "~icons/game-icons/crossed-swords";
import heal from "~icons/game-icons/health-normal";
import distance from "~icons/game-icons/high-shot";
import chest from "~icons/game-icons/locked-chest";
import teleport from "~icons/game-icons/vortex";

export const { Artwork, figureOf } = gallery("aelwyn", () => import("./aelwyn.art"));

interface Look {
  icon: string;
  colour: string;
}

/** The colours of the six d12. `ink` is for what is written on them. */
export const HERO_ART: Record<HeroId, { colour: string; ink: string }> = {
  tank: { colour: "#cf3434", ink: "#fff" },
  archer: { colour: "#1d8147", ink: "#fff" },
  healer: { colour: "#2469d8", ink: "#fff" },
  thief: { colour: "#f2c230", ink: "#2a1f05" },
  mage: { colour: "#8a45d0", ink: "#fff" },
  monk: { colour: "#1b1b22", ink: "#fff" },
};

export const DISCIPLINE_ART: Record<Discipline, Look> = {
  fight: { icon: fight, colour: "#8c3a3a" },
  distance: { icon: distance, colour: "#356b47" },
  heal: { icon: heal, colour: "#335f9c" },
  chest: { icon: chest, colour: "#8f6b1c" },
  wall: { icon: wall, colour: "#64468f" },
  teleport: { icon: teleport, colour: "#27646e" },
};

export { default as plaqueSign } from "~icons/game-icons/spectre";

export const TOTAL_ART: Record<keyof Totals, Look> = {
  attack: DISCIPLINE_ART.fight,
  healing: DISCIPLINE_ART.heal,
  chests: DISCIPLINE_ART.chest,
  walls: DISCIPLINE_ART.wall,
};

export const TOTALS = ["attack", "healing", "chests", "walls"] as const;
