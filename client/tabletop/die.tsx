import type { JSX } from "preact";
import "./die.css";

/** The pips of each face, as places on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const OUTLINES = {
  6: "M20 6h60a14 14 0 0 1 14 14v60a14 14 0 0 1-14 14H20A14 14 0 0 1 6 80V20A14 14 0 0 1 20 6z",
  10: "M50 2 97 42v18L50 98 3 60V42z",
  12: "M50 2l28 9 18 24v30L78 89l-28 9-28-9L4 65V35l18-24z",
};

const FACETS = {
  10: "M50 2 19 66l31 14 31-14zM3 60l16 6M97 60l-16 6M50 80v18",
  12: "M50 15l33 24-12 39H29L17 39zM50 2v13M96 35l-13 4M78 89l-7-11M22 89l7-11M4 35l13 4",
};

interface DieProps {
  /** Null while it is unknown. A six-sided die shows pips. */
  value: number | string | null;
  faces?: 6 | 10 | 12;
  colour?: string;
  ink?: string;
  /** `rolling` tumbles until it changes; `landing` tumbles once, and again for each new `key`. */
  motion?: "rolling" | "landing" | null;
  label?: string;
}

/** A die, 2.75 em wide. */
export function Die(props: DieProps): JSX.Element {
  const { value, faces = 6, colour = "#fffaf0", ink = "#2a2130", motion, label } = props;
  const pips = faces === 6 && typeof value === "number" ? PIPS[value] : undefined;
  return (
    <svg
      class={`die ${motion ?? ""}`}
      viewBox="0 0 100 100"
      role="img"
      aria-label={label ?? String(value ?? "?")}
    >
      <path
        d={OUTLINES[faces]}
        fill={colour}
        stroke="#0006"
        stroke-width="3"
        stroke-linejoin="round"
      />
      {faces !== 6 && <path d={FACETS[faces]} fill="#fff2" stroke="#0004" stroke-width="2" />}
      {pips?.map((place) => (
        <circle
          key={place}
          cx={28 + (place % 3) * 22}
          cy={28 + Math.floor(place / 3) * 22}
          r="8.5"
          fill={ink}
        />
      ))}
      {!pips && (
        <text x="50" y="65" fill={ink}>
          {value ?? "?"}
        </text>
      )}
    </svg>
  );
}
