import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { pieceAt } from "#client/tabletop/motion.ts";
import { range } from "#shared/engine/list.ts";
import { isRacing, type Match } from "#shared/games/hogwarts/quidditch/match.ts";
import type { Side } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { EMBLEMS } from "../icons.ts";
import { type Layout, lapPoint } from "./layout.ts";
import { Counter, stripOf } from "./players.tsx";
import { SIDES, Snitch } from "./turf.tsx";

interface RaceProps {
  match: Match;
  layout: Layout;
}

function Seeker({ match, layout, side }: RaceProps & { side: Side }): JSX.Element {
  const flown = match.seekers[side];
  const last = useRef(flown);
  useEffect(() => {
    last.current = flown;
  }, [flown]);
  const way = Math.sign(flown - last.current);
  const via = range(Math.abs(flown - last.current)).map((step) =>
    lapPoint(layout, last.current + way * step),
  );
  const [x, y] = lapPoint(layout, flown);
  const level = match.seekers[0] === match.seekers[1] || flown === 0;
  const gap = isRacing(match) ? 25 : 34;
  const aside = level ? (side === 0 ? -gap : gap) : 0;
  const upright = Math.abs(layout.wide ? y : x) > 150 !== layout.wide;
  return (
    <g {...pieceAt(`seeker ${side}`, upright ? [x, y + aside] : [x + aside, y], via.slice(1))}>
      <g transform={`scale(${isRacing(match) ? 1.15 : 0.65})`}>
        <Counter strip={stripOf(match, side)} side={side} shape={EMBLEMS[match.houses[side]]} />
      </g>
    </g>
  );
}

/** The seekers, who wait on the start until the Snitch is let loose. */
export function Race({ match, layout }: RaceProps): JSX.Element {
  return (
    <g class="q-players">
      {isRacing(match) && (
        <g class="q-snitch">
          <Snitch />
        </g>
      )}
      {SIDES.map((side) => (
        <Seeker key={side} match={match} side={side} layout={layout} />
      ))}
    </g>
  );
}
