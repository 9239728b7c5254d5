import type { JSX } from "preact";
import type { House } from "#shared/games/hogwarts/core/content/sheet.ts";
import { SHEETS, type SheetId } from "#shared/games/hogwarts/core/sheets.ts";
import { HOUSE_COLOURS } from "./houses.ts";

// Faces are drawn in a 64 × 64 box, from a few shared parts.

const FRINGES = {
  tousled: "M17 31l-2-10 4 1-1-7 6 1 2-6 5 3 5-4 3 5 6-1v6l4 2-2 10-3-9-4 3-3-5-5 4-3-4-5 4-3-2z",
  bowl: "M17 32c-3-14 4-21 15-21s18 7 15 21l-3-9-8 1-2-3-3 3H20z",
  parted: "M17 34c-3-15 4-23 15-23s18 8 15 23c-3-7-10-10-15-16-5 6-12 9-15 16z",
  slick: "M18 29c-2-12 4-18 14-18s16 6 14 18l-3-9c-7-2-15-2-22 0z",
  swept: "M17 31c-3-13 2-21 14-21 13-2 19 8 16 21l-4-10c-7 4-15 3-21 1z",
  tufts: "M18 35c-6-4-5-13 2-16l1 9zM46 35c6-4 5-13-2-16l-1 9z",
  turban: "M16 29C9 14 22 6 32 6s23 8 16 23l-16-8zM20 12l12 9 12-9",
  none: "",
};

const MANES = {
  long: "M16 28c0-22 32-22 32 0l3 26H13z",
  bushy:
    "M32 8c9-2 17 4 18 11 6 4 3 10 5 14 3 6-1 9 0 14-3 7-10 6-13 6H22c-3 0-10 1-13-6 1-5-3-8 0-14 2-4-1-10 5-14 1-7 9-13 18-11z",
};

const MARKS = {
  glasses:
    "M21.5 32a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0M33.5 32a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0M30.5 32h3",
  freckles: "M23 37h.1M26 38h.1M24 39.5h.1M41 37h.1M38 38h.1M40 39.5h.1",
  earrings: "M17.5 37v4M46.5 37v4",
  beard: "M21 39l2 6 2-2 3 5 4-2 4 2 3-5 2 2 2-6",
  moustache: "M32 37c-4 0-8 1-9 5l9-3 9 3c-1-4-5-5-9-5",
  slits: "M30.5 35l.5 2M33.5 35l-.5 2",
  teeth: "M30 42v3h4v-3",
};

interface Features {
  hair: string;
  fringe: keyof typeof FRINGES;
  mane?: keyof typeof MANES;
  mark?: keyof typeof MARKS;
  skin?: string;
  grim?: true;
}

const FACES: Record<SheetId, Features> = {
  harry: { hair: "#221c1a", fringe: "tousled", mark: "glasses" },
  ron: { hair: "#d2601f", fringe: "bowl", mark: "freckles" },
  hermione: { hair: "#73451f", fringe: "parted", mane: "bushy", skin: "#dfae85" },
  ginny: { hair: "#c8481b", fringe: "parted", mane: "long", mark: "freckles" },
  neville: { hair: "#5b4026", fringe: "bowl" },
  luna: { hair: "#f0dc9c", fringe: "bowl", mane: "long", mark: "earrings" },
  cedric: { hair: "#7c5226", fringe: "swept" },
  draco: { hair: "#f5ecc4", fringe: "slick", grim: true },
  lucius: { hair: "#efe9d6", fringe: "slick", mane: "long", grim: true },
  bellatrix: { hair: "#1b1418", fringe: "tousled", mane: "bushy", grim: true },
  greyback: { hair: "#77716a", fringe: "tousled", mane: "bushy", mark: "beard", grim: true },
  dolohov: { hair: "#2d2622", fringe: "swept", mark: "beard", grim: true },
  yaxley: { hair: "#b9a16a", fringe: "slick", grim: true },
  pettigrew: { hair: "#9b8f78", fringe: "tufts", mark: "teeth", grim: true },
  voldemort: { hair: "#000", fringe: "none", mark: "slits", skin: "#e3e8e2", grim: true },
};

const MASK: Features = {
  hair: "#16121a",
  fringe: "slick",
  mane: "long",
  mark: "slits",
  skin: "#b9c0c8",
  grim: true,
};

/** A wizard's face, which fills its box. Whoever uses it gives the name. Null is a Death Eater's mask. */
export function Portrait({ sheet }: { sheet: SheetId | null }): JSX.Element {
  if (sheet === null) return <Bust features={MASK} house="slytherin" />;
  return <Bust features={FACES[sheet]} house={SHEETS[sheet].house} />;
}

export interface BustProps {
  features: Features;
  house: House;
}

/** The same, for someone who has no sheet. */
export function Bust({ features, house }: BustProps): JSX.Element {
  const { hair, fringe, mane, mark, skin = "#f4cfae", grim } = features;
  const { field, trim } = HOUSE_COLOURS[house];
  return (
    <svg class="hw-portrait" viewBox="4 4 56 56" aria-hidden="true">
      <rect width="64" height="64" fill={field} />
      <circle cx="32" cy="30" r="24" fill="#fff" opacity="0.25" />
      <g stroke="#2a1c12" stroke-linejoin="round" stroke-linecap="round">
        {mane && <path d={MANES[mane]} fill={hair} />}
        <path d="M8 66c2-13 10-17 24-17s22 4 24 17z" fill="#26222b" />
        <path d="M23 47h18l1 7-7 1v9h-6v-9l-7-1z" fill={trim} />
        <ellipse cx="32" cy="31" rx="14" ry="17" fill={skin} />
        <path d={FRINGES[fringe]} fill={hair} />
        <path d="M26 31.5v1M38 31.5v1" stroke-width="3" />
        <g fill="none" stroke-width="1.4">
          <path d={grim ? "M23 27l6 2M41 27l-6 2M28 42l8-.5" : "M27 41c3 3 7 3 10 0"} />
          {mark && <path d={MARKS[mark]} />}
        </g>
      </g>
    </svg>
  );
}
