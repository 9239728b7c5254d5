import type { JSX } from "preact";
import type { Listing } from "#client/tabletop/game-client.ts";
import { listingWords } from "./words/listing.ts";

const TRAIL = "M52 128c40 22 92 6 100-34s-46-46-44-12 62 44 106-14";
const SPARK = "M0-6Q0 0 6 0 0 0 0 6 0 0-6 0 0 0 0-6";

function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true">
      <rect width="320" height="180" fill="#1c1430" />
      {[24, 128, 232].map((x) => (
        <path key={x} d={`M${x} 150V62q0-32 32-48 32 16 32 48v88z`} fill="#2a2450" />
      ))}
      <path d="M0 150h320v30H0z" fill="#3a2733" />
      {[
        [18, 40],
        [104, 20],
        [204, 16],
        [300, 48],
      ].map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <circle r="12" fill="#ffc45e" opacity=".2" />
          <path d="M-3 4h6v22h-6z" fill="#f3e4c0" />
          <path d="M0-7c5 7 3 10 0 10s-5-3 0-10" fill="#ffd25e" />
        </g>
      ))}
      <g fill="none" stroke-linecap="round">
        <path d={TRAIL} stroke="#ffb03c" stroke-width="15" opacity=".25" />
        <path d={TRAIL} stroke="#fff3cf" stroke-width="4" />
        <path d="m218 72 78 86" stroke="#b98146" stroke-width="6" />
        <path d="m272 131 26 29" stroke="#6d4322" stroke-width="11" />
      </g>
      {[
        [214, 68, 3.4],
        [70, 104, 1],
        [170, 54, 1.2],
        [132, 142, 0.9],
        [186, 118, 1],
      ].map(([x, y, size]) => (
        <path key={x} d={SPARK} transform={`translate(${x} ${y}) scale(${size})`} fill="#fff" />
      ))}
    </svg>
  );
}

export const listing: Listing = {
  id: "spell-master",
  title: listingWords.of("title"),
  tagline: listingWords.of("tagline"),
  players: { min: 2, max: 6 },
  age: 7,
  minutes: 20,
  seats: 3,
  Cover,
  daily: true,
  load: async () => (await import("./index.ts")).client,
  pages: [
    {
      path: "/spell-master/revision",
      label: listingWords.of("label"),
      load: async () => (await import("./revision/page.tsx")).RevisionPage,
    },
  ],
};
