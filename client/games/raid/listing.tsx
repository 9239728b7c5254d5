import type { JSX } from "preact";
import type { Listing } from "#client/tabletop/game-client.ts";
import { listingWords } from "./words/listing.ts";

const HALF = (
  <>
    <path d="m84 92-26-46 58 16m12-6-4-46 48 28M62 140l-40-28 52-8" fill="#f3dcae" />
    <path d="M200 34C110 34 56 96 46 178v30h154" fill="#b8622c" />
    <path d="M74 180q-26 26-24 68h86q10-42-8-68z" fill="#2b97a5" />
    <path d="M200 96q-52 0-66 40l-8 34q0 62 74 72" fill="#38b1bd" />
    <path d="M200 170h-58l24 46h34" fill="#6d1030" />
    <path d="m200 196-16-22-12 8-10-12-14 6-16-14 68-16m0-80-16 54 16 14" fill="#f3dcae" />
    <path d="m149 128 29 13q-29 20-29-13z" fill="#ffe14d" />
    <path d="M164 136v10" />
  </>
);

function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true">
      <path d="M0 0h320v180H0z" fill="#2c0924" />
      {["#570b30", "#9a1240", "#e0244f"].map((fill, ring) => (
        <ellipse key={fill} cx="160" cy="36" rx={220 - ring * 56} ry={74 - ring * 20} fill={fill} />
      ))}
      <path d="M0 134q160-22 320 0v46H0z" fill="#173c3a" />
      <g
        transform="translate(48 6) scale(.56)"
        stroke="#1a0a1e"
        stroke-width="4"
        stroke-linejoin="round"
      >
        {HALF}
        <g transform="matrix(-1 0 0 1 400 0)">{HALF}</g>
      </g>
      {["#62b8f0", "#ff9160", "#7cc968", "#c79af0"].map((stroke, mat) => (
        <rect
          key={stroke}
          x={50 + mat * 62}
          y="148"
          width="34"
          height="44"
          rx="4"
          fill="#fffaf0"
          stroke={stroke}
          stroke-width="5"
        />
      ))}
    </svg>
  );
}

export const listing: Listing = {
  id: "raid",
  title: listingWords.of("title"),
  tagline: listingWords.of("tagline"),
  players: { min: 1, max: 4 },
  age: 6,
  minutes: 15,
  seats: 4,
  Cover,
  daily: true,
  load: async () => (await import("./index.ts")).client,
  pages: [
    {
      path: "/raid/campaign",
      label: listingWords.of("campaign"),
      load: async () => (await import("./campaign/campaign-page.tsx")).CampaignPage,
    },
    {
      path: "/raid",
      found: true,
      label: listingWords.of("label"),
      load: async () => (await import("./helper/helper-page.tsx")).HelperPage,
    },
    {
      path: "/raid/boss",
      label: null,
      load: async () => (await import("./helper/editor/editor.tsx")).EditorPage,
    },
    {
      path: "/raid/print",
      label: null,
      load: async () => (await import("./helper/print/print-kit.tsx")).PrintPage,
    },
    {
      path: "/raid/league",
      label: null,
      load: async () => (await import("./league/league-page.tsx")).LeaguePage,
    },
    {
      path: "/embedding",
      label: null,
      load: async () => (await import("./helper/snippet-page.tsx")).SnippetPage,
    },
  ],
};
