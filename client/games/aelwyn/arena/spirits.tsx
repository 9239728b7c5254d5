import type { JSX } from "preact";
import { baseDamage, foes } from "#shared/games/aelwyn/attack.ts";
import type { Point } from "#shared/games/aelwyn/content/tower.ts";
import type { PublicState } from "#shared/games/aelwyn/shapes.ts";
import { Likeness } from "../pieces.tsx";
import "./spirits.css";

/** The gaps between the pillars, clear of the hexagons: the nearest eight, then eight more. */
const HAUNTS = [
  [40, 77],
  [72, 39],
  [24, 88],
  [87, 27],
].flatMap(([x = 0, y = 0]): Point[] => [
  [-x, -y],
  [x, y],
  [x, -y],
  [-x, y],
]);

/**
 * The wave, as one spirit for every ten. Those that the attack beats are faint, so each bright one
 * is a point of damage, and dives on the heroes when the wave strikes.
 */
export function Spirits({
  tower,
  striking,
}: {
  tower: PublicState;
  striking: boolean;
}): JSX.Element | null {
  if (tower.wave === null || (tower.attack !== null && !striking)) return null;
  const damage = baseDamage(tower);
  return (
    <g class={`ael-spirits ${striking ? "striking" : ""}`}>
      {HAUNTS.slice(0, Math.floor(foes(tower) / 10)).map(([x, y], index) => (
        <g
          key={index}
          class={index < damage ? "" : "beaten"}
          style={{ "--x": `${x}px`, "--y": `${y}px` }}
        >
          <Likeness of="spirit" size={21} />
        </g>
      ))}
    </g>
  );
}
