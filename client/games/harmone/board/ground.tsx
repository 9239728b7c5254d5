import type { JSX } from "preact";
import { seatColour } from "#client/ui/seat-badge.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { range } from "#shared/engine/list.ts";
import { depth, LENGTH, SQUARES } from "#shared/games/harmone/field.ts";
import { Sign } from "../cards/sign.tsx";
import { spotOf } from "./spots.ts";
import "./ground.css";

/** In a box of 6 by 10: the three lanes, and the forks by which each base opens on its neighbours. */
const LANE_TRACKS = "M1 1v8M3 1v8M5 1v8";
const FORKS = "M1 1l2 2 2-2M1 3l2-2 2 2M1 9l2-2 2 2M1 7l2 2 2-2";

const CENTRE = (SQUARES - 1) / 2;

/** The arena with nobody on it. */
export function Ground({ near }: { near: Seat }): JSX.Element {
  return (
    <div class="harmone-ground" aria-hidden="true">
      <svg viewBox="0 0 6 10" preserveAspectRatio="none" aria-hidden="true">
        <path class="chalk" d="M0 5h6" />
        <path class="fork-verge" d={FORKS} />
        <path class="verge" d={LANE_TRACKS} />
        <path class="fork" d={FORKS} />
        <path class="track" d={LANE_TRACKS} />
      </svg>
      {range(SQUARES).map((square) => {
        const isBase = depth(0, square) % LENGTH === 0;
        const style = {
          ...spotOf(near, square),
          "--seat": seatColour(depth(0, square) === 0 ? 0 : 1),
        };
        return (
          <span key={square} class={isBase ? "base" : "slab"} style={style}>
            {isBase && <Sign name="towerFlag" />}
            {square === CENTRE && <Sign name="laurelsTrophy" />}
          </span>
        );
      })}
    </div>
  );
}
