import type { JSX } from "preact";
import type { Listing } from "#client/tabletop/game-client.ts";
import { listingWords } from "./words/listing.ts";

function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true">
      <rect width="320" height="180" fill="#15232a" />
      {[110, 82, 56].map((radius) => (
        <circle key={radius} cx="160" cy="78" r={radius} fill="#6fe3a0" opacity="0.13" />
      ))}
      <circle cx="268" cy="36" r="17" fill="#e9efd6" />
      <path d="M0 146q70-22 150-8t170-6v48H0z" fill="#0c1418" />
      <path
        d="M26 146v-30a14 14 0 0128 0v30zM76 140v-26h-9v-8h9V96h8v10h9v8h-9v26zM236 146l3-28a12 12 0 0124 3l-3 28zM286 142v-20h-7v-7h7v-8h7v8h7v7h-7v20z"
        fill="#4b5d62"
      />
      <path
        d="M160 22c-14 0-20 14-19 30l-9 9-28-15 17 36 13-2 2 46h48l2-46 13 2 17-36-28 15-9-9c1-16-5-30-19-30z"
        fill="#080b0e"
      />
      <ellipse cx="160" cy="46" rx="10" ry="14" fill="#e3e8e2" />
      <path d="M153 42l5 2M167 42l-5 2" stroke="#c21f2b" stroke-width="2.5" />
      <path d="M214 48l16-24" stroke="#e3e8e2" stroke-width="2.5" />
      <ellipse cx="160" cy="124" rx="40" ry="9" fill="#6fe3a0" />
      <path d="M118 124q42 14 84 0c10 30-12 46-42 46s-52-16-42-46z" fill="#33373f" />
      <path d="M132 178l8-18 8 12 12-20 12 20 8-12 8 18z" fill="#f0a23a" />
    </svg>
  );
}

export const listing: Listing = {
  id: "voldemort",
  title: listingWords.of("title"),
  tagline: listingWords.of("tagline"),
  players: { min: 2, max: 4 },
  age: 7,
  minutes: 25,
  seats: 4,
  Cover,
  load: async () => (await import("./index.tsx")).client,
};
