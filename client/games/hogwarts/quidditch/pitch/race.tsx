import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { pieceAt } from "#client/tabletop/motion.ts";
import { range } from "#shared/engine/list.ts";
import { isRacing, LAP, type Match } from "#shared/games/hogwarts/quidditch/match.ts";
import type { Side } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { Burst, Snitch } from "./balls.tsx";
import { type Layout, lapPoint } from "./layout.ts";
import { Rider, stripOf } from "./rider.tsx";
import { SIDES } from "./turf.tsx";

interface RaceProps {
  match: Match;
  layout: Layout;
}

/** The squares that a seeker has just flown over, between where it was and where it is. */
function useFlownOver(flown: number): number[] {
  const last = useRef(flown);
  useEffect(() => {
    last.current = flown;
  }, [flown]);
  const way = Math.sign(flown - last.current);
  return range(Math.abs(flown - last.current))
    .map((step) => last.current + way * step)
    .slice(1);
}

function Seeker({ match, layout, side }: RaceProps & { side: Side }): JSX.Element {
  const flown = match.seekers[side];
  const via = useFlownOver(flown).map((spot) => lapPoint(layout, spot));
  const [x, y] = lapPoint(layout, flown);
  const level = match.seekers[0] === match.seekers[1] || flown === 0;
  const gap = isRacing(match) ? 29 : 38;
  const aside = level ? (side === 0 ? -gap : gap) : 0;
  const upright = Math.abs(layout.wide ? y : x) > 150 !== layout.wide;
  const facing = lapPoint(layout, flown + 1)[0] < x ? -1 : 1;
  return (
    <g {...pieceAt(`seeker ${side}`, upright ? [x, y + aside] : [x + aside, y], via)}>
      <g transform={`scale(${isRacing(match) ? 1 : 0.62})`}>
        <Rider pose="seeker" strip={stripOf(match, side)} side={side} facing={facing} />
      </g>
    </g>
  );
}

const CLOUD = "M-44 14a15 15 0 0 1 6-29 22 22 0 0 1 41-8 17 17 0 0 1 27 12 13 13 0 0 1 8 25z";

/** The chase's lanes: where they start and end, how far apart they are, and how large a seeker is. */
const LANES = {
  wide: { from: -185, to: 150, apart: 58, size: 2.1 },
  upright: { from: -100, to: 62, apart: 85, size: 1.8 },
};

function Pursuer({ match, layout, side }: RaceProps & { side: Side }): JSX.Element {
  const { from, to, apart, size } = LANES[layout.wide ? "wide" : "upright"];
  const flown = match.seekers[side];
  const spot = (squares: number): [number, number] => [
    from + ((to - from) * squares) / LAP,
    side === 0 ? -apart : apart,
  ];
  const via = useFlownOver(flown).map(spot);
  const strip = stripOf(match, side);
  return (
    <>
      <g fill={strip.field} stroke="#fff" stroke-width="1.5">
        {range(flown).map((square) => (
          <circle
            key={square}
            transform={`translate(${spot(square)})`}
            cy={15 * size}
            cx={-28 * size}
            r={2 * size}
          />
        ))}
      </g>
      <g {...pieceAt(`pursuer ${side}`, spot(flown), via)}>
        <g transform={`scale(${size})`}>
          <g class="q-bobs" style={{ animationDelay: `${-side * 0.7}s` }}>
            <Rider pose="seeker" strip={strip} side={side} facing={1} />
          </g>
        </g>
      </g>
    </>
  );
}

/** The race seen from the side: the further round the lap, the nearer to the Snitch. */
function Chase({ match, layout }: RaceProps): JSX.Element {
  const { to, apart, size } = LANES[layout.wide ? "wide" : "upright"];
  const catcher = match.seekers.indexOf(LAP);
  const caught = catcher >= 0;
  const snitch = `translate(${to + 35 * size} ${caught ? (2 * catcher - 1) * apart : 0}) scale(${size * 0.75})`;
  const clouds = layout.wide
    ? ["-130 -115", "150 -95", "10 5", "130 120"]
    : ["-50 -200", "70 -150", "-60 10", "40 190"];
  return (
    <>
      {clouds.map((place) => (
        <path key={place} d={CLOUD} transform={`translate(${place})`} fill="#fffa" />
      ))}
      {caught && (
        <g transform={snitch}>
          <Burst />
        </g>
      )}
      {SIDES.map((side) => (
        <Pursuer key={side} match={match} side={side} layout={layout} />
      ))}
      <g transform={snitch}>
        <g class={caught ? undefined : "q-snitch"}>
          <Snitch />
        </g>
      </g>
    </>
  );
}

/** The seekers, who wait on the start until the Snitch is let loose. */
export function Race({ match, layout }: RaceProps): JSX.Element {
  return (
    <g class="q-players">
      {isRacing(match) && <Chase match={match} layout={layout} />}
      {SIDES.map((side) => (
        <Seeker key={side} match={match} side={side} layout={layout} />
      ))}
    </g>
  );
}
