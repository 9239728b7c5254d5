import type { JSX } from "preact";
import type { Listing } from "#client/tabletop/game-client.ts";
import { Glyph } from "#client/ui/icon.tsx";
import wave from "~icons/game-icons/big-wave";
import wing from "~icons/game-icons/feathered-wing";
import flame from "~icons/game-icons/flame";
import leaf from "~icons/game-icons/oak-leaf";
import { listingWords } from "./words/listing.ts";

const CLANS = [
  { shape: flame, colour: "#c8401e", x: 64, y: 92, tilt: -14 },
  { shape: wing, colour: "#b98200", x: 256, y: 92, tilt: 14 },
  { shape: wave, colour: "#1769b5", x: 128, y: 78, tilt: -5 },
  { shape: leaf, colour: "#2c7a35", x: 192, y: 78, tilt: 5 },
];

function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true">
      <path d="M0 0h320v60H0z" fill="#a9dcf7" />
      <circle cx="270" cy="24" r="15" fill="#fff3c4" />
      <path d="M0 22q160 34 320 0v40H0z" fill="#e9b96b" />
      <path
        d="M0 31q160 30 320 0"
        fill="none"
        stroke="#c8401e"
        stroke-width="5"
        stroke-dasharray="5 7"
      />
      <path d="M0 52h320v128H0z" fill="#68b956" />
      <path d="M96 52h26L70 180H-10zM147 52h26l27 128h-80zM198 52h26l106 128h-80z" fill="#f1dcab" />
      {CLANS.map(({ shape, colour, x, y, tilt }) => (
        <g key={colour} transform={`translate(${x} ${y}) rotate(${tilt})`}>
          <rect x="-29" y="-40" width="62" height="88" rx="7" opacity="0.25" />
          <rect
            x="-30"
            y="-43"
            width="60"
            height="86"
            rx="6"
            fill={colour}
            stroke="#fffaf0"
            stroke-width="3"
          />
          <Glyph shape={shape} x={0} y={0} size={46} fill="#fffaf0" />
        </g>
      ))}
    </svg>
  );
}

export const listing: Listing = {
  id: "harmone",
  title: listingWords.of("title"),
  tagline: listingWords.of("tagline"),
  players: { min: 2, max: 2 },
  age: 8,
  minutes: 15,
  seats: 2,
  Cover,
  daily: true,
  load: async () => (await import("./index.ts")).client,
  pages: [
    {
      path: "/harmone/decks",
      label: listingWords.of("label"),
      load: async () => (await import("./decks/page.tsx")).DecksPage,
    },
  ],
};
