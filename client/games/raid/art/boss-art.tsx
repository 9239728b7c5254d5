import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isStageId, type StageId } from "#shared/games/raid/campaign/stages.ts";
import type { BossId } from "#shared/games/raid/content/bosses.ts";
import { bossOf, type Options } from "#shared/games/raid/options.ts";
import { onDemand } from "../on-demand.ts";
import { Eye, INK, Mirrored } from "./boss-parts.tsx";
import { pictureOf } from "./boss-pictures.ts";
import { TYPE_COLOURS } from "./type-colours.ts";

function Turtle(): JSX.Element {
  return (
    <>
      <Mirrored>
        <path d="M62 140 22 112l52-8M84 92 58 46l58 16M128 56l-4-46 48 28" fill="#f3dcae" />
        <path d="M200 34C110 34 56 96 46 178h154" fill="#b8622c" />
        <path
          d="m200 52-40 4-22 36 24 30h38M128 70Q92 92 78 130l42 10 14-36z"
          fill="#dd8f45"
          stroke-width="2"
        />
        <path d="M200 160H52q-18 4-16 24l40 12h124" fill="#f3dcae" />
        <path d="M200 186H110q6 52 90 54" fill="#17606f" />
        <path d="M74 180q-26 26-24 68h86q10-42-8-68z" fill="#2b97a5" />
        <path d="m66 208 16-8 14 10 16-8" fill="none" stroke="#17606f" />
        <path d="m48 252 12-24 14 24zm30 0 14-26 14 26zm32 0 14-24 12 24z" fill="#fff6e0" />
      </Mirrored>
      <Mirrored>
        <path d="M200 96q-52 0-66 40l-6 44 20 30h52" fill="#38b1bd" />
        <path d="M200 170h-62l14 48h48" fill="#6d1030" />
        <path d="M200 204q-24 0-28 16h28" fill="#e2577a" stroke="none" />
        <path d="m200 218-18-2-10-18-10 14-12-26-10 8-14-24q-6 62 74 72" fill="#2b97a5" />
        <path d="m200 196-16-22-12 8-10-12-14 6-16-14 44-6 24-10" fill="#f3dcae" />
        <path d="m200 66-16 54 16 14" fill="#f3dcae" />
        <path d="m191 164 2 4" />
        <Eye x={164} y={138} glow="#ffe14d" />
      </Mirrored>
      <path d="m200 20-14 24h28z" fill="#f3dcae" />
    </>
  );
}

function Moth(): JSX.Element {
  return (
    <>
      <Mirrored>
        <path d="M186 150Q90 130 58 186q-2 34 30 34l-10 34 40-26q56 4 70-58z" fill="#2f7d4b" />
        <path d="M176 166q-60-8-88 24 30 30 70 2z" fill="#8fd16a" stroke-width="2" />
        <path
          d="M184 112Q120 8 14 22q-4 34 14 48-6 28 18 38 2 32 34 36 44 22 104 6z"
          fill="#4aa455"
        />
        <path d="M176 122Q120 40 36 40q10 70 60 88 40 12 80 8z" fill="#b9e37d" stroke-width="2" />
        <path d="M176 128 52 52m124 80-90-14" stroke="#4aa455" />
        <circle cx="100" cy="88" r="25" fill="#5b2a78" />
        <circle cx="100" cy="88" r="14" fill="#ffcf4d" />
        <circle cx="100" cy="88" r="4" fill={INK} />
        <circle cx="120" cy="188" r="9" fill="#5b2a78" />
      </Mirrored>
      <Mirrored>
        <path d="M200 150h-26q-12 66 26 102" fill="#5b2a78" />
        <path
          d="M174 194q12 10 26 10m-20 14q10 8 20 8"
          fill="none"
          stroke="#ffcf4d"
          stroke-width="5"
        />
        <path d="M188 68Q178 14 134 6q-2 44 54 62z" fill="#ffcf4d" />
        <path d="m200 96-42 6 6 14-18 12 16 8-8 20 20-2 4 22 12-8 10 18" fill="#f4f0d0" />
        <path d="M200 58q-42 0-42 38 2 30 42 42" fill="#74409a" />
        <path d="M186 120q-8 16 8 28l-1-24z" fill="#fff6e0" />
        <Eye x={180} y={96} glow="#ff7ab0" />
      </Mirrored>
    </>
  );
}

function Dragon(): JSX.Element {
  return (
    <>
      <Mirrored>
        <path d="M160 150 84 26Q20 60 6 156q26-26 44 10 24-30 48 8 22-24 54 16z" fill="#f2762e" />
        <path
          d="M84 30Q48 96 50 166M84 30q-2 80 14 144"
          fill="none"
          stroke="#8d2418"
          stroke-width="4"
        />
        <path d="M168 144 96 28l6-22-24 16Q20 56 6 156 34 72 82 44l68 122z" fill="#4a3050" />
        <path d="M200 120q-66 6-76 126h76" fill="#4a3050" />
        <path d="M200 160h-26q-14 40-12 86h38" fill="#ffb13d" />
        <path d="M168 196q16 8 32 8m-36 16q18 8 36 8" fill="none" stroke="#c4471d" />
        <path d="M140 176q-42 20-44 72h58q6-36-14-72z" fill="#5e3f66" />
        <path d="m92 252 12-22 10 22zm24 0 10-24 10 24zm22 0 10-22 10 22z" fill="#fff6e0" />
      </Mirrored>
      <Mirrored>
        <path d="M164 82Q126 62 134 6q14 40 50 52z" fill="#f3dcae" />
        <path d="M200 58q-14-8-14-30l8 8 6-30" fill="#ffb13d" />
        <path d="m200 52-36 12-10 22-24 4 20 16-14 16 24 4 10 48 30 16" fill="#6b4874" />
        <path d="M200 134h-32l10 32 22 10" fill="#ff5a24" />
        <path d="M200 146h-14l14 24" fill="#ffe14d" stroke="none" />
        <path d="m170 138 6 18 8-16zm10 30 5-12 6 17z" fill="#fff6e0" stroke-width="2" />
        <path d="m200 100-14 10-20 24q14 10 34 10" fill="#80588a" />
        <path d="m187 127 5 4" stroke-width="4" />
        <Eye x={176} y={94} glow="#ffe14d" />
      </Mirrored>
    </>
  );
}

/** A Boss from the editor, in the colour of its type. */
function Ogre({ colour }: { colour: string }): JSX.Element {
  return (
    <>
      <Mirrored>
        <path d="m96 104-30-50 52 24M70 138l-44-22 50-12" fill="#f3dcae" />
        <path d="M200 70q-84 0-92 176h92" fill={colour} />
        <path d="M200 186q-48 0-52 60h52" fill="#f3dcae" />
        <path d="M136 80Q52 84 48 200l58 4q-2-50 30-64z" fill={colour} />
        <path d="M44 190q-20 30-6 58h80q12-34-8-56-34-14-66-2z" fill={colour} />
        <path d="M60 222v26m20-26v26m20-26v26" />
      </Mirrored>
      <Mirrored>
        <path d="M152 78Q104 62 116 8q16 38 58 44z" fill="#fff6e0" />
        <path d="M200 42q-62 0-64 66-2 66 64 72" fill={colour} />
        <path d="M200 128q-26 2-46-8 2 42 46 44" fill="#6d1030" />
        <path d="m162 146 2-34 16 46zm22-18 8 14 8-14" fill="#fff6e0" />
        <Eye x={172} y={92} glow="#fff6e0" />
      </Mirrored>
    </>
  );
}

const DRAWINGS: Record<BossId, () => JSX.Element> = {
  drednaw: Turtle,
  mossmoth: Moth,
  cindrake: Dragon,
};

const campaignArt = onDemand(() => import("../campaign/drawings.tsx"));

function drawingOf(id: BossId | StageId): JSX.Element | null {
  if (!isStageId(id)) return DRAWINGS[id]();
  const art = campaignArt();
  if (art === "failed") return <Ogre colour={TYPE_COLOURS[bossOf({ boss: id }).type]} />;
  return art === "loading" ? null : art.DRAWINGS[id]();
}

interface BossArtProps extends Pick<Options, "boss"> {
  /** In place of the one that this device keeps for the Boss. */
  picture?: string | null;
}

export function BossArt({ boss, ...props }: BossArtProps): JSX.Element {
  const kept = useMemo(
    () => (typeof boss === "string" || "picture" in props ? null : pictureOf(boss)),
    [boss],
  );
  const picture = props.picture ?? kept;
  return (
    <svg class="raid-boss-art" viewBox="0 0 400 260" aria-hidden="true">
      <g stroke={INK} stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
        {typeof boss === "string" && drawingOf(boss)}
        {typeof boss !== "string" && !picture && <Ogre colour={TYPE_COLOURS[boss.type]} />}
      </g>
      {picture && <image href={picture} x="10" y="6" width="380" height="248" />}
    </svg>
  );
}
