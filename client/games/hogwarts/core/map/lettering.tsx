import type { JSX } from "preact";
import { CAPTIONS, REGIONS } from "#shared/games/hogwarts/core/content/scenery.ts";
import { spoken } from "../words/content.ts";
import { UNIT } from "./geometry.ts";
import { LINE_HEIGHT, labels, scaleOf } from "./labels.ts";

export function Lettering(): JSX.Element {
  return (
    <>
      {labels.value.map(({ lines, box }) => (
        <text key={lines.join(" ")} class="hw-name" y={box.y - 5}>
          {lines.map((line) => (
            <tspan key={line} x={box.x + box.width / 2} dy={LINE_HEIGHT}>
              {line}
            </tspan>
          ))}
        </text>
      ))}
      {CAPTIONS.map(({ region, at: [x, y] }) => (
        <g key={region} transform={`translate(${x * UNIT} ${y * UNIT})`}>
          <g transform={`scale(${scaleOf(region)})`}>
            <path class="hw-ribbon" d="M-160-18h-38l16 24-16 24h48zM160-18h38l-16 24 16 24h-48z" />
            <path class="hw-ribbon" d="M-165-26q165-14 330 0v48q-165-14-330 0z" />
            <text class="hw-caption" y="2">
              {spoken(REGIONS[region].name)}
            </text>
          </g>
        </g>
      ))}
    </>
  );
}
