import type { JSX } from "preact";
import type { Listing } from "#client/tabletop/game-client.ts";
import { listingWords } from "./words/listing.ts";

function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true">
      <linearGradient id="aelwyn-sky" x2="0" y2="1">
        <stop stop-color="#0d0f2b" />
        <stop offset="1" stop-color="#52307f" />
      </linearGradient>
      <radialGradient id="aelwyn-glow">
        <stop stop-color="#f3dcff" />
        <stop offset=".3" stop-color="#b06bff" stop-opacity=".8" />
        <stop offset="1" stop-color="#8a3cff" stop-opacity="0" />
      </radialGradient>
      <path d="M0 0h320v180H0z" fill="url(#aelwyn-sky)" />
      <path
        d="M24 22h0m38 30h0m22-36h0m-66 62h0m212-62h0m70 56h0m-52 14h0m54-70h0"
        stroke="#fff"
        stroke-width="2"
        stroke-linecap="round"
      />
      <path d="M270 22a17 17 0 1 0 14 26 15 15 0 0 1-14-26" fill="#f4ecd0" />
      <path d="M0 150l30-52 22 34 28-44 40 62 84-6 36-50 26 36 24-26 30 46v30H0z" fill="#1d1838" />
      <circle cx="160" cy="52" r="62" fill="url(#aelwyn-glow)" />
      <path d="M128 44h9v30h-9zm55 0h9v30h-9z" fill="#15121f" />
      <path d="m132 31 6 6-2 7h-7l-2-7zm55 0 6 6-2 7h-7l-2-7z" fill="#ff4545" />
      <path
        d="M114 66h14v9h12v-9h14v9h12v-9h14v9h12v-9h14v26l-14 12 6 76h-76l6-76-14-12z"
        fill="#8f95b5"
      />
      <path d="M180 75h12v-9h14v26l-14 12 6 76h-22l-2-76 6-12z" fill="#5b6082" />
      <path d="M114 92h92m-78 12h64m-65 44h67m-69 16h70" stroke="#3a3e5c" />
      <path d="M150 138v-16a6 6 0 0 1 12 0v16z" fill="#ffd24a" />
      <path d="M0 180v-14l44-26 40 28 30-10 30 22h50l44-30 38 16 44-12v26z" fill="#0b0a18" />
      <g transform="translate(62 112) rotate(-14)" stroke="#6e1212" stroke-linejoin="round">
        <path d="m0-26 15 5 10 13V8L15 21 0 26l-15-5-10-13V-8l10-13z" fill="#cf3434" />
        <path
          d="m0-18 17 12-6 21h-22l-6-21zm0-8v8M25-8l-8 2m-2 27-4-6m-26 6 4-6M-25-8l8 2"
          fill="#e85353"
        />
        <text y="7" fill="#fff" stroke="none" font-size="18" font-weight="900" text-anchor="middle">
          12
        </text>
      </g>
    </svg>
  );
}

export const listing: Listing = {
  id: "aelwyn",
  title: listingWords.of("title"),
  tagline: listingWords.of("tagline"),
  players: { min: 1, max: 6 },
  age: 10,
  minutes: 20,
  seats: 2,
  Cover,
  daily: true,
  load: async () => (await import("./index.ts")).client,
};
