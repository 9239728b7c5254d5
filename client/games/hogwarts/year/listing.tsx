import type { JSX } from "preact";
import type { Listing } from "#client/tabletop/game-client.ts";
import { listingWords } from "./words/listing.ts";

const SHOE = "M-2-4c5-2 13-1 13 4S3 6-2 4zM-5-4v8c-8 2-8-10 0-8z";

function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true">
      <rect width="320" height="180" fill="#ecd9a8" />
      <path d="M107 0v180M213 0v180M0 90h320" stroke="#d5bb82" stroke-width="2" />
      <g stroke="#4a2c17" stroke-width="2.5" stroke-linejoin="round">
        <path d="M118 132V92h16v-8h10v8h10v-8h10v8h56v-8h10v8h10v-8h10v8h18v40z" fill="#dcc28c" />
        <path d="M104 132V70h28v62zM174 132V52h36v80zM256 132V76h28v56z" fill="#f8edcf" />
        <path d="M99 70l19-36 19 36zM168 52l24-42 24 42zM251 76l19-34 19 34z" fill="#7d1f1f" />
        <path
          d="M182 132v-18a10 10 0 0120 0v18zM114 84h8v14h-8zM188 64h8v16h-8zM266 88h8v14h-8z"
          fill="#4a2c17"
        />
        <path d="M22 104l16-40 16 40zM50 112l14-34 14 34z" fill="#a3ab74" />
        <path d="M88 132h214" />
      </g>
      {[0, 1, 2, 3, 4, 5, 6].map((step) => (
        <path
          key={step}
          d={SHOE}
          fill="#7d1f1f"
          transform={`translate(${24 + step * 26} ${172 - step * 3 - (step % 2) * 11}) rotate(-8)`}
        />
      ))}
    </svg>
  );
}

export const listing: Listing = {
  id: "hogwarts",
  title: listingWords.of("title"),
  tagline: listingWords.of("tagline"),
  players: { min: 1, max: 8 },
  age: 7,
  minutes: 45,
  seats: 3,
  Cover,
  load: async () => (await import("./index.tsx")).client,
};
