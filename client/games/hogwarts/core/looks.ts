import type { House } from "#shared/games/hogwarts/core/content/sheet.ts";
import type { SheetId } from "#shared/games/hogwarts/core/sheets.ts";

// Faces are drawn in a 64 × 64 box, from a few shared parts.

export const FRINGES = {
  tousled: "M17 31l-2-10 4 1-1-7 6 1 2-6 5 3 5-4 3 5 6-1v6l4 2-2 10-3-9-4 3-3-5-5 4-3-4-5 4-3-2z",
  bowl: "M17 32c-3-14 4-21 15-21s18 7 15 21l-3-9-8 1-2-3-3 3H20z",
  parted: "M17 34c-3-15 4-23 15-23s18 8 15 23c-3-7-10-10-15-16-5 6-12 9-15 16z",
  slick: "M18 29c-2-12 4-18 14-18s16 6 14 18l-3-9c-7-2-15-2-22 0z",
  swept: "M17 31c-3-13 2-21 14-21 13-2 19 8 16 21l-4-10c-7 4-15 3-21 1z",
  tufts: "M18 35c-6-4-5-13 2-16l1 9zM46 35c6-4 5-13-2-16l-1 9z",
  turban: "M16 29C9 14 22 6 32 6s23 8 16 23l-16-8zM20 12l12 9 12-9",
  curls:
    "M17 31c-6-3-4-9-1-10-2-6 3-10 7-9 2-5 8-5 10-2 4-3 10-1 10 3 6 0 7 6 5 9 3 3 2 7-1 9l-3-8-5-1-4-3-5 3-6-1-4 3z",
  none: "",
};

export const MANES = {
  long: "M16 28c0-22 32-22 32 0l3 26H13z",
  bob: "M15 28c0-22 34-22 34 0l2 17H13z",
  bushy:
    "M32 8c9-2 17 4 18 11 6 4 3 10 5 14 3 6-1 9 0 14-3 7-10 6-13 6H22c-3 0-10 1-13-6 1-5-3-8 0-14 2-4-1-10 5-14 1-7 9-13 18-11z",
};

export const MARKS = {
  glasses:
    "M21.5 32a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0M33.5 32a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0M30.5 32h3",
  freckles: "M23 37h.1M26 38h.1M24 39.5h.1M41 37h.1M38 38h.1M40 39.5h.1",
  earrings: "M17.5 37v4M46.5 37v4",
  beard: "M21 39l2 6 2-2 3 5 4-2 4 2 3-5 2 2 2-6",
  moustache: "M32 37c-4 0-8 1-9 5l9-3 9 3c-1-4-5-5-9-5",
  slits: "M30.5 35l.5 2M33.5 35l-.5 2",
  teeth: "M30 42v3h4v-3",
};

export interface Look {
  hair: string;
  fringe: keyof typeof FRINGES;
  robe: string;
  mane?: keyof typeof MANES;
  mark?: keyof typeof MARKS;
  skin?: string;
  eyes?: string;
  /** A pupil wears the house's scarf. */
  scarf?: House;
  stout?: true;
  grim?: true;
}

// biome-ignore format: a table, one line a wizard
const SHEET_LOOKS: Record<SheetId, Look> = {
  harry: { hair: "#221c1a", fringe: "tousled", mark: "glasses", robe: "#b0262e", scarf: "gryffindor" },
  ron: { hair: "#d2601f", fringe: "bowl", mark: "freckles", robe: "#7d2f4f", scarf: "gryffindor" },
  hermione: { hair: "#73451f", fringe: "parted", mane: "bushy", skin: "#dfae85", robe: "#6b78c9", scarf: "gryffindor" },
  ginny: { hair: "#c8481b", fringe: "parted", mane: "long", mark: "freckles", robe: "#2f7a4f", scarf: "gryffindor" },
  neville: { hair: "#5b4026", fringe: "bowl", stout: true, robe: "#8a7a3c", scarf: "gryffindor" },
  luna: { hair: "#f0dc9c", fringe: "bowl", mane: "long", mark: "earrings", robe: "#d070a8", scarf: "ravenclaw" },
  cedric: { hair: "#7c5226", fringe: "swept", robe: "#e0a526", scarf: "hufflepuff" },
  draco: { hair: "#f5ecc4", fringe: "slick", grim: true, robe: "#1f7a52", scarf: "slytherin" },
  lucius: { hair: "#efe9d6", fringe: "slick", mane: "long", grim: true, robe: "#5c6478" },
  bellatrix: { hair: "#1b1418", fringe: "curls", mane: "bushy", grim: true, robe: "#5c2a6b" },
  greyback: { hair: "#77716a", fringe: "tousled", mane: "bushy", mark: "beard", eyes: "#a86b00", stout: true, grim: true, robe: "#6b4a33" },
  dolohov: { hair: "#2d2622", fringe: "swept", mark: "beard", grim: true, robe: "#7d2430" },
  yaxley: { hair: "#b9a16a", fringe: "slick", mane: "bob", grim: true, robe: "#2f5c8a" },
  pettigrew: { hair: "#9b8f78", fringe: "tufts", mark: "teeth", stout: true, grim: true, robe: "#8a7d5c" },
  voldemort: { hair: "#000", fringe: "none", mark: "slits", skin: "#e3e8e2", eyes: "#c21f2b", grim: true, robe: "#23302e" },
};

// biome-ignore format: a table, one line a wizard
export const LOOKS = {
  ...SHEET_LOOKS,
  cho: { hair: "#17141a", fringe: "bowl", mane: "long", skin: "#eec79b", robe: "#2f5cb8", scarf: "ravenclaw" },
  crabbe: { hair: "#33261c", fringe: "bowl", stout: true, grim: true, robe: "#3f6b3a", scarf: "slytherin" },
  goyle: { hair: "#8a5a2e", fringe: "slick", stout: true, grim: true, robe: "#6b7078", scarf: "slytherin" },
  pansy: { hair: "#1b1418", fringe: "parted", mane: "bob", grim: true, robe: "#8f4fa8", scarf: "slytherin" },
  quirrell: { hair: "#8f55c0", fringe: "turban", grim: true, robe: "#5c3d8a" },
  riddle: { hair: "#17141a", fringe: "swept", skin: "#eee3d6", grim: true, robe: "#5f8f8a", scarf: "slytherin" },
  crouch: { hair: "#c9a85a", fringe: "tousled", mark: "freckles", grim: true, robe: "#8a5230" },
  umbridge: { hair: "#8a6f55", fringe: "curls", mark: "earrings", skin: "#f6c4bd", stout: true, grim: true, robe: "#f078a8" },
  slughorn: { hair: "#cfcac0", fringe: "tufts", mark: "moustache", stout: true, robe: "#a8423c" },
  borgin: { hair: "#55504a", fringe: "slick", mark: "glasses", grim: true, robe: "#6b6b3a" },
} satisfies Record<string, Look>;

export type WizardId = keyof typeof LOOKS;
