import type { ComponentChildren, JSX } from "preact";
import { Die } from "#client/tabletop/die.tsx";
import type { HeroId } from "#shared/games/aelwyn/content/heroes.ts";
import type { Point, Spell } from "#shared/games/aelwyn/content/tower.ts";
import type { Rock } from "#shared/games/aelwyn/shapes.ts";
import { Artwork, figureOf, HERO_ART } from "./art.ts";
import { names } from "./narration/names.ts";
import "./pieces.css";

export function translate([x, y]: Readonly<Point>): string {
  return `translate(${x} ${y})`;
}

export const dieKey = (hero: HeroId): string => `die ${hero}`;

interface HeroDieProps {
  hero: HeroId;
  face: number | null;
  motion?: "rolling" | "landing" | null;
}

export function HeroDie({ hero, face, motion = null }: HeroDieProps): JSX.Element {
  const { colour, ink } = HERO_ART[hero];
  return <Die faces={12} value={face} colour={colour} ink={ink} motion={motion} />;
}

/** Puts a `Die`, which is 2.75 em wide, into a drawing, centred on the origin. */
export function OnFloor({
  size,
  children,
}: {
  size: number;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <svg
      class="ael-on-floor"
      x={-size / 2}
      y={-size / 2}
      width={size}
      height={size}
      viewBox="0 0 44 44"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

/** Framed in the colour of the hero's die. */
export function Portrait({ hero }: { hero: HeroId }): JSX.Element {
  return (
    <span class="ael-portrait" style={{ "--frame": HERO_ART[hero].colour }}>
      <Artwork name={hero} />
    </span>
  );
}

export type Foe = Spell | "spirit";

export function FoePortrait({ foe }: { foe: Foe }): JSX.Element {
  return (
    <span class="ael-portrait foe">
      <Artwork name={foe} />
    </span>
  );
}

/** A hero or a foe inside a drawing, without its setting, centred on the origin. */
export function Likeness({ of, size }: { of: HeroId | Foe; size: number }): JSX.Element {
  const corner = -size / 2;
  return (
    <use
      class="ael-likeness"
      href={figureOf(of)}
      x={corner}
      y={corner}
      width={size}
      height={size}
    />
  );
}

/** Each kind has its own cut as well as its own colour. */
const CUTS: Record<Rock, { outline: string; facets: string }> = {
  red: {
    outline: "M0-6 5-2 3.5 5h-7L-5-2z",
    facets: "M0-6 2-1 0 2-2-1zM5-2 2-1M-5-2l3 1M0 2l3.5 3M0 2l-3.5 3",
  },
  yellow: { outline: "M0-6 5 0 0 6-5 0z", facets: "M0-6 1.8 0 0 6-1.8 0zM-5 0H5" },
  black: {
    outline: "M-1-6 1.5-3 5-4 4 0l2 4-4.5-.5L-1 6l-1.5-3.5L-6 1l3-2.5z",
    facets: "M-1-6 0 0l5-4M0 0l6 4M0 0l-1 6M0 0l-6 1",
  },
};

export function Gem({ rock }: { rock: Rock }): JSX.Element {
  return (
    <g class={`ael-gem ${rock}`}>
      <path d={CUTS[rock].outline} />
      <path class="facets" d={CUTS[rock].facets} />
    </g>
  );
}

export function Rocks({ rocks }: { rocks: Rock[] }): JSX.Element {
  return (
    <span class="ael-rocks">
      {rocks.map((rock, index) => (
        <svg key={index} viewBox="-6.5 -6.5 13 13" role="img" aria-label={names.value.rock[rock]}>
          <Gem rock={rock} />
        </svg>
      ))}
    </span>
  );
}
