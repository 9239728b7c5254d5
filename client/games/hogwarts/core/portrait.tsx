import type { JSX } from "preact";
import { SHEETS, type SheetId } from "#shared/games/hogwarts/core/sheets.ts";
import { HOUSE_COLOURS } from "./houses.ts";
import { FRINGES, LOOKS, type Look, MANES, MARKS } from "./looks.ts";

export const SKIN = "#f4cfae";

/** Spread on what holds a wizard's drawing. */
export const OUTLINE = {
  stroke: "#2a1c12",
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
} as const;

const MASK: Look = {
  hair: "#16121a",
  fringe: "slick",
  mane: "long",
  mark: "slits",
  skin: "#b9c0c8",
  robe: "#26222b",
  grim: true,
};

/** The hair that falls behind the shoulders. */
export function Mane({ look: { mane, hair } }: { look: Look }): JSX.Element | null {
  return mane ? <path d={MANES[mane]} fill={hair} /> : null;
}

export function Head({ look }: { look: Look }): JSX.Element {
  const { hair, fringe, mark, skin = SKIN, eyes, stout, grim } = look;
  return (
    <>
      <ellipse cx="32" cy="31" rx={stout ? 15.5 : 14} ry="17" fill={skin} />
      <path d={FRINGES[fringe]} fill={hair} />
      <path d="M26 31.5v1M38 31.5v1" stroke={eyes} stroke-width="3" />
      <g fill="none" stroke-width="1.4">
        <path d={grim ? "M23 27l6 2M41 27l-6 2M28 42l8-.5" : "M27 41c3 3 7 3 10 0"} />
        {mark && <path d={MARKS[mark]} />}
      </g>
    </>
  );
}

/** A wizard's face, which fills its box. Whoever uses it gives the name. Null is a Death Eater's mask. */
export function Portrait({ sheet }: { sheet: SheetId | null }): JSX.Element {
  const look = sheet ? LOOKS[sheet] : MASK;
  const { field, trim } = HOUSE_COLOURS[sheet ? SHEETS[sheet].house : "slytherin"];
  return (
    <svg class="hw-portrait" viewBox="4 4 56 56" aria-hidden="true">
      <rect width="64" height="64" fill={field} />
      <circle cx="32" cy="30" r="24" fill="#fff" opacity="0.25" />
      <g {...OUTLINE}>
        <Mane look={look} />
        <path d="M8 66c2-13 10-17 24-17s22 4 24 17z" fill={look.robe} />
        <path d="M23 47h18l1 7-7 1v9h-6v-9l-7-1z" fill={trim} />
        <Head look={look} />
      </g>
    </svg>
  );
}
