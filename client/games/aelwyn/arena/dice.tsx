import type { JSX } from "preact";
import { Die } from "#client/tabletop/die.tsx";
import { pieceAt } from "#client/tabletop/motion.ts";
import { draggable, pressable } from "#client/tabletop/targets.ts";
import { hexagonOf, isInPlay } from "#shared/games/aelwyn/dice.ts";
import { levelOf } from "#shared/games/aelwyn/level.ts";
import type { Hero, PublicState } from "#shared/games/aelwyn/shapes.ts";
import { HERO_ART } from "../art.ts";
import type { Action } from "../controls/controls.ts";
import { describeDie } from "../narration/position.ts";
import { dieKey, HeroDie, Likeness, OnFloor } from "../pieces.tsx";

interface LaidDieProps {
  tower: PublicState;
  hero: Hero;
  action?: Action | null;
  /** Lets the die be dragged to a hexagon. */
  onLift?: (() => void) | null;
}

/** A hero's die where it lies, with its likeness, so that colour is not all that tells whose it is. */
export function LaidDie({ tower, hero, action, onLift }: LaidDieProps): JSX.Element | null {
  const { die, id } = hero;
  if (!die) return null;
  const hexagon = hexagonOf(tower, hero);
  const [x, y] = typeof die.at === "number" ? (hexagon?.centre ?? [0, 0]) : die.at;
  const stale = !isInPlay(tower, hero);
  const label = describeDie(tower, hero);
  // The hero's sheet is the keyboard's way to the same action.
  const role = action
    ? { ...pressable(label, action.press), tabindex: -1 }
    : ({ role: "img", "aria-label": label } as const);
  return (
    <g
      class={`ael-die ${stale ? "stale" : ""} ${action ? "lit" : ""}`}
      {...pieceAt(dieKey(id), [x, hexagon ? y + 2.4 : y])}
      {...(onLift && draggable({ onLift }))}
      {...role}
    >
      <g class="ael-set">
        <circle class="ael-ring" r="15" />
        <OnFloor size={hexagon ? 18 : 17}>
          <HeroDie hero={id} face={die.face} />
        </OnFloor>
        <g transform="translate(-8.4 -5)">
          <circle class="badge" r="4.4" fill={HERO_ART[id].colour} />
          <Likeness of={id} size={8.4} />
        </g>
      </g>
    </g>
  );
}

const WAVE_DICE = [
  { x: -7, worth: 10, colour: "#c62828", ink: "#fff" },
  { x: 7, worth: 1, colour: "#14141c", ink: "#9cc8ff" },
];

/** The two d10 on the portal. */
export function WaveDice({
  tower,
  motion,
}: {
  tower: PublicState;
  motion: "rolling" | "landing" | null;
}): JSX.Element | null {
  const { wave } = tower;
  const { reinforcements } = levelOf(tower);
  if (wave === null && !motion) return null;
  return (
    <g class="ael-wave">
      {WAVE_DICE.map(({ x, worth, colour, ink }) => (
        <g key={worth} transform={`translate(${x} 0)`}>
          <OnFloor size={16.5}>
            <Die
              faces={10}
              value={wave === null ? null : Math.floor(wave / worth) % 10}
              colour={colour}
              ink={ink}
              motion={motion}
            />
          </OnFloor>
        </g>
      ))}
      {reinforcements > 0 && <text y="13">+{reinforcements}</text>}
    </g>
  );
}
