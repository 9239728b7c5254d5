import type { JSX } from "preact";
import type { Listing } from "#client/tabletop/game-client.ts";
import { listingWords } from "./words/listing.ts";

function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true">
      <rect width="320" height="180" fill="#9fd0e8" />
      <path d="M0 112l50-34 40 22 56-38 64 42 50-26 60 30v72H0z" fill="#6f9fa8" />
      {["#9b1c22", "#eebb2f", "#24468f", "#14523a"].map((fill, index) => (
        <path
          key={fill}
          d={`M${16 + index * 42} 140V92l12-20 12 20v48z`}
          fill={fill}
          stroke="#f3e4bd"
          stroke-width="2"
        />
      ))}
      <ellipse
        cx="160"
        cy="190"
        rx="230"
        ry="66"
        fill="#2f7d3b"
        stroke="#d9bd82"
        stroke-width="9"
      />
      <path
        d="M222 160V92a13 13 0 10-.1 0M258 166V66a15 15 0 10-.1 0M294 170v-70a13 13 0 10-.1 0"
        fill="none"
        stroke="#f7c531"
        stroke-width="5"
      />
      <circle cx="200" cy="48" r="9" fill="#e0512b" />
      <g transform="translate(96 46) rotate(-12)" stroke="#7a5410" stroke-width="2">
        <path
          d="M-10-4C-26-30-48-30-60-24-48-4-30 4-10 2zM10-4C26-30 48-30 60-24 48-4 30 4 10 2z"
          fill="#fffdf2"
        />
        <circle r="17" fill="#f7c531" />
        <path d="M-11-6q11 11 22 0M0 0v17" fill="none" />
      </g>
    </svg>
  );
}

export const listing: Listing = {
  id: "quidditch",
  title: listingWords.of("title"),
  tagline: listingWords.of("tagline"),
  players: { min: 2, max: 2 },
  age: 7,
  minutes: 10,
  seats: 2,
  Cover,
  load: async () => (await import("./index.tsx")).client,
};
