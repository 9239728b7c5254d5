import type { JSX } from "preact";

/** Zigzags down a white pillar's shaft, in the order in which they appear. */
const FISSURES = ["M-2-4l2 3-2 2 2 3-1 3", "M5-5l-2 4 2 2-1 4", "M-6-5l1 4-2 2 2 3"];

/** The tower's cracks, drawn about the foot of the pillar that will fall next. */
export function Cracks({ cracks, most }: { cracks: number; most: number }): JSX.Element {
  const share = Math.min(1, cracks / most);
  return (
    <g class="ael-cracks">
      <path class="fissures" d={FISSURES.slice(0, Math.ceil(share * FISSURES.length)).join("")} />
      <g key={cracks} class="ael-set">
        <rect class="track" x="-17" y="9.5" width="34" height="11" rx="2.5" />
        <rect class="filled" x="-16" y="10.5" width={32 * share} height="9" rx="1.8" />
        <path class="sign" d="M-11 11.3l-2.4 3.2 3.2 1-2.4 3.2" />
        <text x="3.5" y="17.9">
          {cracks}/{most}
        </text>
      </g>
    </g>
  );
}
