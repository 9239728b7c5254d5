import type { Game } from "#shared/engine/game.ts";

/** The games of the registry, for whoever needs only one and pays for each byte. */
export const ON_DEMAND: Record<string, () => Promise<Game>> = {
  raid: async () => (await import("./raid/index.ts")).raid,
  harmone: async () => (await import("./harmone/index.ts")).harmone,
  aelwyn: async () => (await import("./aelwyn/index.ts")).aelwyn,
  "spell-master": async () => (await import("./spell-master/index.ts")).spellMaster,
  hogwarts: async () => (await import("./hogwarts/year/index.ts")).hogwarts,
  quidditch: async () => (await import("./hogwarts/quidditch/index.ts")).quidditch,
  voldemort: async () => (await import("./hogwarts/voldemort/index.ts")).voldemort,
};
