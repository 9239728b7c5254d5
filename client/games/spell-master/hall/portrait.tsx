import type { JSX } from "preact";
import type { Scene } from "#client/tabletop/game-client.ts";
import type { Seat } from "#shared/engine/game.ts";
import {
  type Character,
  type House,
  houseOf,
} from "#shared/games/spell-master/content/characters.ts";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";

/** Each house's field and trim. */
export const HOUSE_COLOURS: Record<House, [string, string]> = {
  gryffindor: ["#9c2230", "#f2c14e"],
  ravenclaw: ["#23509c", "#dba86b"],
  slytherin: ["#1b6b47", "#d5dde0"],
  hufflepuff: ["#dfae2a", "#2c2418"],
};

const PALE = "#f8dcc4";
const FAIR = "#efc39c";
const TAN = "#c98f5f";
const DARK = "#82512f";

/** The hair behind the head, and the hair over the brow. */
const CUTS = {
  tousled: ["", "M11 19 8 13l4-1-1-5 5 1 3-4 3 3 5-2 1 4 4 2-3 8-2-6-3 3-2-3-4 2-3-2z"],
  parted: ["", "M11 20C7 8 16 5 21 6c8 0 11 6 8 14l-2-7c-4 1-8 0-11-2z"],
  cropped: ["", "M11 18C9 4 31 4 29 18l-2-6H13z"],
  long: ["M10 15C10 3 30 3 30 15l2 18H8z", "M11 19C9 4 31 4 29 19c-4-2-7-5-9-8-2 3-5 6-9 8z"],
  bob: ["M9 16C9 2 31 2 31 16l1 11H8z", "M11 16C10 4 30 4 29 16l-3-2H14z"],
  bushy: [
    "M8 13c0-6 5-9 9-8 5-3 14 0 15 7 5 3 3 8 2 9 4 6-1 12-6 11H12c-6 1-9-6-6-11-2-3-1-6 2-8z",
    "M11 19C9 4 31 4 29 19c-2-4-6-5-7-8-3 3-8 3-11 8z",
  ],
  bunches: [
    "M11 14C3 15 3 26 6 30c4-3 6-8 6-12h16c0 4 2 9 6 12 3-4 3-15-5-16z",
    "M11 19C8 3 32 3 29 19c-4-2-7-4-9-8-2 4-5 6-9 8z",
  ],
} as const;

const LOOKS: Record<Character, [skin: string, hair: string, cut: keyof typeof CUTS]> = {
  harry: [FAIR, "#1e1a1c", "tousled"],
  hermione: [FAIR, "#7a4a22", "bushy"],
  ron: [PALE, "#e0712a", "tousled"],
  neville: [PALE, "#5c3d22", "parted"],
  luna: [PALE, "#f3e3ae", "long"],
  cho: [FAIR, "#16141c", "long"],
  padma: [TAN, "#21161a", "bunches"],
  terry: [TAN, "#4a2e1a", "tousled"],
  draco: [PALE, "#f6efcf", "parted"],
  pansy: [PALE, "#211b24", "bob"],
  blaise: [DARK, "#171214", "cropped"],
  gregory: [FAIR, "#4b3524", "cropped"],
  cedric: [FAIR, "#6b4423", "parted"],
  hannah: [PALE, "#fbe9a4", "bunches"],
  susan: [PALE, "#a8431f", "long"],
  ernie: [FAIR, "#b8772e", "cropped"],
};

/** A medallion 40 units wide, to put inside an SVG. */
export function Medallion({ character }: { character: Character }): JSX.Element {
  const [field, trim] = HOUSE_COLOURS[houseOf(character)];
  const [skin, hair, cut] = LOOKS[character];
  const [behind, fringe] = CUTS[cut];
  return (
    <g>
      <circle cx="20" cy="20" r="19" fill={field} />
      <path d={behind} fill={hair} />
      <path d="M7 34c3-4 8-5 13-5s10 1 13 5a19 19 0 0 1-26 0z" fill="#1d1826" />
      <path d="M13 28h14l-1 4h-3l1 6h-4v-6h-6z" fill={trim} />
      <ellipse cx="20" cy="19" rx="8.6" ry="9.6" fill={skin} />
      <path d={fringe} fill={hair} />
      <g fill="none" stroke="#2a1a14" stroke-linecap="round">
        <path d="M16.5 19.5v.6m7-.6v.6" stroke-width="1.9" />
        <path d="M17.2 24q2.8 2.2 5.6 0" />
        {character === "harry" && (
          <path d="M19.3 20a2.9 2.9 0 1 0 0 .1h1.4a2.9 2.9 0 1 0 0-.1" stroke-width=".8" />
        )}
      </g>
      <circle cx="20" cy="20" r="19" fill="none" stroke={trim} stroke-width="2" />
    </g>
  );
}

export function Portrait({ character }: { character: Character }): JSX.Element {
  return (
    <svg class="sm-portrait" viewBox="0 0 40 40" aria-hidden="true">
      <Medallion character={character} />
    </svg>
  );
}

/** A player's portrait and name. */
export function Who({ scene, seat }: { scene: Scene<SpellMaster>; seat: Seat }): JSX.Element {
  const character = scene.view.wizards[seat]?.character;
  return (
    <span class="sm-who">
      {character && <Portrait character={character} />}
      <span>{scene.names[seat]}</span>
    </span>
  );
}
