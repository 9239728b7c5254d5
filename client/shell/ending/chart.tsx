import type { CSSProperties, JSX } from "preact";
import type { Reading } from "#client/tabletop/review.ts";
import { Named } from "#client/ui/name.tsx";
import { seatColour } from "#client/ui/seat-badge.tsx";
import { at } from "#shared/engine/list.ts";
import { frameWords } from "../words/frame.ts";

const words = frameWords.of("chart");

const [WIDTH, HEIGHT] = [320, 120];
/** The plot's edges, which leave room for figures on the left and below. */
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 314, 8, 102];
/** Lines differ by their dashes as well as their colour. */
const DASHES = ["none", "8 5", "0.1 5", "10 5 0.1 5", "3 5", "16 6", "0.1 9", "5 9"];

function strokeOf({ seat, colour }: Reading, index: number): CSSProperties {
  const own = seat === undefined ? colour : seatColour(seat);
  return { "--own": own, strokeDasharray: at(DASHES, index % DASHES.length) };
}

interface ChartProps {
  measure: string;
  readings: Reading[][];
  names: readonly string[];
}

export function Chart({ measure, readings, names }: ChartProps): JSX.Element {
  const values = readings.flat().map(({ value }) => value);
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const x = (moment: number): number =>
    LEFT + ((RIGHT - LEFT) * moment) / Math.max(1, readings.length - 1);
  const y = (value: number): number => BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low);
  const lines = at(readings, readings.length - 1).map((last, index) => ({
    ...last,
    style: strokeOf(last, index),
    values: readings.map((moment) => moment[index]?.value ?? 0),
  }));
  const text = words.value;
  const told = lines.map(({ name, values, value }) =>
    text.course(name, at(values, 0), Math.max(...values), value),
  );
  return (
    <figure class="ending-chart">
      <figcaption>{measure}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={told.join(" ")}>
        {[...new Set([low, Math.round((low + high) / 2), high])].map((value) => (
          <g key={value}>
            <path class="level" d={`M${LEFT} ${y(value)}H${RIGHT}`} />
            <text x={LEFT - 5} y={y(value) + 4} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        <text x={LEFT} y={HEIGHT - 3}>
          {text.start}
        </text>
        <text x={RIGHT} y={HEIGHT - 3} text-anchor="end">
          {text.end}
        </text>
        {lines.map(({ style, values, value }, index) => (
          <g key={index} class="course" style={style}>
            <polyline points={values.map((each, moment) => `${x(moment)},${y(each)}`).join(" ")} />
            <circle cx={RIGHT} cy={y(value)} r="3.5" />
          </g>
        ))}
      </svg>
      <ul>
        {lines.map(({ name, style }, index) => (
          <li key={index}>
            <svg viewBox="0 0 30 8" class="course" style={style} aria-hidden="true">
              <polyline points="2,4 28,4" />
            </svg>
            <Named text={name} names={names} />
          </li>
        ))}
      </ul>
    </figure>
  );
}
