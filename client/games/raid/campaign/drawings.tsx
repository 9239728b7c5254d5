import type { JSX } from "preact";
import { range } from "#shared/engine/list.ts";
import type { StageId } from "#shared/games/raid/campaign/stages.ts";
import { Eye, INK, Mirrored } from "../art/boss-parts.tsx";

const IVORY = "#fff6e0";
const GOLD = "#ffcf4d";
const MOUTH = "#6d1030";

/** A stroke of one colour with the ink's outline, for a leg or a stalk. */
function Limb({ d, colour, width }: { d: string; colour: string; width: number }): JSX.Element {
  return (
    <g fill="none">
      <path d={d} stroke-width={width + 6} />
      <path d={d} stroke={colour} stroke-width={width} />
    </g>
  );
}

function Slime(): JSX.Element {
  return (
    <>
      <Mirrored>
        <path d="M200 216H70q-44 2-40 20 4 14 44 10 20 12 54 6 36 8 72 2" fill="#3f9a4a" />
        <path d="M112 150Q66 150 52 112q-8-26 12-28 16 0 18 18 8 18 40 14z" fill="#6fd060" />
        <path
          d="M200 58Q112 58 98 150q-4 40-28 66-6 22 24 18 14-4 22 4 18 10 34-2 24 12 50 4"
          fill="#6fd060"
        />
        <path
          d="M200 222q-60 4-92-14 4 18 20 22 22-8 38-2 18 6 34 2"
          fill="#4fb452"
          stroke="none"
        />
        <path d="M200 166q-34 0-58-14 4 54 58 56" fill={MOUTH} />
        <path d="M200 186q-24 0-28 16 12 6 28 6" fill="#e2577a" stroke="none" />
        <path d="m162 161 6 18 12-14z" fill={IVORY} stroke-width="2" />
        <circle cx="166" cy="122" r="21" fill={IVORY} />
        <circle cx="171" cy="126" r="9" fill={INK} />
        <circle cx="168" cy="122" r="3" fill="#fff" stroke="none" />
        <path d="m142 96 44 12" stroke-width="6" />
        <g fill="#b9f09a" stroke="none">
          <circle cx="118" cy="178" r="8" />
          <circle cx="106" cy="200" r="4" />
          <path d="M116 132q4-28 22-42-10 20-12 42z" />
        </g>
        <path d="M34 50q-16 22 0 26 16-4 0-26zM26 160q-14 20 0 23 14-3 0-23z" fill="#6fd060" />
      </Mirrored>
      <path d="m154 72-12-52 32 22 26-34 26 34 32-22-12 52q-46-12-92 0z" fill={GOLD} />
      <path d="m200 34-9 12 9 12 9-12z" fill="#e0244f" stroke-width="2" />
      <path d="M168 57h0m64 0h0" stroke="#2b97a5" stroke-width="9" />
    </>
  );
}

function Crab(): JSX.Element {
  return (
    <>
      <Mirrored>
        <path
          d="m120 176-62-8-40 56 48-34 54 6zm4 18-44 12-22 44 36-28 40-10zm20 14-26 16-4 30 18-22 30-12z"
          fill="#c23a22"
        />
        <Limb d="M124 160 80 148 68 112" colour="#c23a22" width={20} />
        <path d="M84 112q46-24 30-80-10 28-30 34z" fill="#ff9a62" />
        <path
          d="M70 128Q8 118 14 62 20 18 72 8 58 24 60 34l12 6-12 10 14 8-6 10q30 6 32 30-4 28-30 30z"
          fill="#f0582e"
        />
        <path d="M30 78q-2-26 14-42" fill="none" stroke="#ffc39a" stroke-width="6" />
        <Limb d="m176 110-8-34" colour="#f0582e" width={10} />
        <path d="m200 96-22 2-18-12-8 18-26-6 2 20-26 4 12 18-20 14q14 66 106 72" fill="#f0582e" />
        <path d="M200 186q-50 0-86-10 24 46 86 50" fill="#f3dcae" />
        <path d="M146 184l8 32m22-30 2 36" stroke="#c98d55" />
        <path d="M200 144q-22 0-44-8 4 38 44 40" fill={MOUTH} />
        <path d="m166 140 8 16 8-13 9 14 9-13" fill={IVORY} stroke-width="2" />
        <circle cx="132" cy="140" r="8" fill="#8fe0e0" stroke-width="2" />
        <circle cx="146" cy="121" r="5" fill="#8fe0e0" stroke-width="2" />
        <circle cx="166" cy="62" r="23" fill="#f0582e" />
        <Eye x={167} y={62} glow="#ffe14d" />
      </Mirrored>
      <path d="m200 100 5 11 12 1-9 8 3 12-11-6-11 6 3-12-9-8 12-1z" fill={GOLD} stroke-width="2" />
    </>
  );
}

function Cactus(): JSX.Element {
  return (
    <>
      <Mirrored>
        <path
          d="m46 70-26-10 24 22m0 24-30 2 30 12m8 26-24 20 32-8m26 20-8 26 20-22M58 44l4-30 12 28m18 24 24-12-22 26m48-12-22-16 26 4m-8 136-24 8 24 4"
          fill={IVORY}
          stroke-width="2"
        />
        <path d="M144 126H108q-14 0-14-16V64q0-26-25-26T44 64v54q2 58 60 58h40z" fill="#3f9a55" />
        <path d="M69 56v60q2 34 38 34h30" fill="none" stroke="#8fd16a" stroke-width="5" />
        <path d="M200 38q-62 0-62 62v140h62" fill="#4fb462" />
        <path
          d="M200 44q-8 18-8 40m-14-34q-14 14-16 34m-8 92v56m28-38v38"
          fill="none"
          stroke="#277040"
          stroke-width="4"
        />
        <path d="M200 226q-50-12-84 2-36 2-52 24h136" fill="#e3b566" />
        <path d="m92 252 8-22 24-4 12 26z" fill="#a8703c" />
        <path d="m200 146-14-8-12 10-22-12q2 46 48 48" fill={MOUTH} />
        <path
          d="m158 141 8 18 7-12zm16 36 8-16 8 21zm5-33 8 15 7-16"
          fill={IVORY}
          stroke-width="2"
        />
        <path d="m168 204-6-8m6 8 6-8M69 92l-7-8m7 8 7-8m34 66-6-9m6 9 7-8" stroke={IVORY} />
        <Eye x={172} y={110} glow="#ffe14d" />
      </Mirrored>
      <Mirrored>
        <path d="M200 54q-40 8-54-22 26-8 54 22z" fill="#e0407e" />
        <path d="M200 54q-34-12-30-44 26 10 30 44z" fill="#ff7ab0" />
      </Mirrored>
      <path d="M200 54q-22-26 0-50 22 24 0 50z" fill="#ffb0d0" />
      <path d="M186 54q14-22 28 0-14 8-28 0z" fill={GOLD} />
    </>
  );
}

function Mole(): JSX.Element {
  return (
    <>
      <Mirrored>
        <path d="M200 60q-70 0-80 70-22 40-22 100h102" fill="#6b4a5e" />
        <path d="M200 180q-48 0-54 50h54" fill="#a8808c" />
        <path d="M122 140q-34 0-48-22l-28 30q20 44 62 42z" fill="#6b4a5e" />
        <path
          d="M30 120Q4 90 8 52q18 30 40 48zm16-22Q34 56 48 20q4 40 20 72zm24-6q2-36 26-60-8 36-6 70z"
          fill={IVORY}
        />
        <path d="M28 122q6-32 38-32 34 4 32 34-4 30-36 30-30-4-34-32z" fill="#f2a0a8" />
        <path d="M48 126q14-14 32-2" fill="none" stroke="#c46878" />
        <path d="m200 222-30-10-26 10-30-16-28 12-30-4-34 38h178" fill="#7a4a28" />
        <path
          d="m62 250 6-22 24-2 10 24zm74 0 10-16 20 2 4 14zM16 196l6-16 16 4-2 16z"
          fill="#b09a8a"
        />
        <path d="M200 150h-38q4 38 38 40" fill={MOUTH} />
        <path d="M200 152h-15v24h15z" fill={IVORY} />
        <path d="M200 118q-44 6-46 28 18 18 46 6" fill="#c9a2a8" />
        <path d="m168 138-40-6m40 14-38 8" stroke={IVORY} stroke-width="2" />
        <path d="M200 114q-22 0-20 14 4 12 20 14" fill="#ff7a9a" />
        <path d="m191 128 2 3" stroke-width="4" />
        <Eye x={164} y={108} glow="#ff9a4d" />
        <path d="M200 18q-62 2-68 58h68" fill="#f5b52e" />
        <path d="M200 70h-76q-14 8-6 18 40-6 82-2" fill="#d98a1e" />
        <path d="M150 58q6-18 20-24" fill="none" stroke="#ffe9a0" stroke-width="5" />
      </Mirrored>
      <circle cx="200" cy="48" r="21" fill="#4a3050" />
      <circle cx="200" cy="48" r="13" fill="#fffbd0" stroke="#ffe14d" />
    </>
  );
}

function Mammoth(): JSX.Element {
  return (
    <>
      <Mirrored>
        <path d="M84 110 52 56l52 24zm26-34L98 14l44 44z" fill="#c8f4ff" />
        <path d="M200 44Q78 44 70 170l-8 40 20-10 6 24 18-12 94 10" fill="#4a6fa8" />
        <path d="M104 180v68h66l4-68z" fill="#5f8cc8" />
        <path
          d="M108 250q8-22 18 0zm20 0q9-24 19 0zm21 0q9-22 18 0z"
          fill={IVORY}
          stroke-width="2"
        />
        <path d="M152 70Q92 52 86 104q0 30 22 44l10-12 12 16 22-20z" fill="#7fb0e0" />
        <path d="M142 86q-38-8-38 22 4 18 38 14z" fill="#e8a8c8" stroke-width="2" />
        <path d="M200 34q-56 0-60 62l-2 56 12-8 4 30 14-12 32 24" fill="#9fcdf0" />
        <path d="M200 22q-44-4-60 44l20-8 2 22 18-14 8 20 12-12" fill="#f4fbff" />
        <path d="M160 144q-28 50-80 40-40-12-44-70-26 80 36 100 72 14 106-54z" fill={IVORY} />
        <path d="m140 170 18 20m-32-10 12 22" stroke="#c9a86a" />
        <Eye x={168} y={108} glow="#4de8ff" />
      </Mirrored>
      <path
        d="M180 122q-2 60 4 98 6 30 36 28 24-4 20-28l-18 4q-8 6-8-10 8-42 6-92"
        fill="#9fcdf0"
      />
      <path
        d="M188 146q12 6 24 0m-24 20q12 6 24 0m-22 20q10 6 20 0m-18 20q8 4 15 0"
        fill="none"
        stroke="#4a6fa8"
      />
      <path d="m200 2-11 26 11 24 11-24z" fill="#4de8ff" />
    </>
  );
}

function Spider(): JSX.Element {
  return (
    <>
      <Mirrored>
        <path
          d="M200 130 10 10m190 120L4 130m196 0L20 250m180-120L110 2M116 12Q84 44 40 30q14 50-14 100 30 50 18 104M136 40q-24 26-54 16 8 40-10 74 22 36 14 76"
          fill="none"
          stroke="#e8dcff"
          stroke-width="1.5"
          opacity=".6"
        />
        <Limb
          d="M160 140 104 60 52 44 26 84M156 156 78 110 30 130l-14 48M156 172l-76-6-32 34-2 46M166 186l-48 12-16 50"
          colour="#5b3a90"
          width={11}
        />
        <path
          d="M104 60h0M78 110h0m2 56h0m38 32h0M52 44h0m-22 86h0m18 70h0"
          stroke="#ff7ab0"
          stroke-width="11"
        />
        <path d="M200 8q-70 2-72 68 2 54 72 66" fill="#43286e" />
        <path d="M146 70q2-30 24-42" fill="none" stroke="#8a68c8" stroke-width="6" />
        <path d="m200 22-22 14 16 24-22 22 28 16" fill="#ff5c9a" />
      </Mirrored>
      <Mirrored>
        <path d="M170 196q-14 34 20 54-10-24 2-48z" fill={IVORY} />
        <path d="m200 104-24 2-14-10-4 18-18 4 6 16-14 16 14 10q6 40 54 46" fill="#7a52b8" />
        <path d="M200 180h-22q-18 8-12 26 20 12 34-8" fill="#a888e0" />
        <circle cx="188" cy="124" r="6" fill="#7dffc8" stroke-width="2" />
        <circle cx="167" cy="124" r="5" fill="#7dffc8" stroke-width="2" />
        <circle cx="158" cy="172" r="4" fill="#7dffc8" stroke-width="2" />
        <Eye x={176} y={154} glow="#7dffc8" />
      </Mirrored>
    </>
  );
}

function Cobra(): JSX.Element {
  return (
    <>
      <Limb d="M300 214q62-4 54-54-6-28 12-44" colour="#c98a34" width={18} />
      <path d="m356 122 4-30 24-18 2 30-14 24z" fill="#2bb0a5" />
      <Mirrored>
        <path d="M200 206H84q-34 2-34 22t34 22h116" fill="#c98a34" />
        <path d="M200 178h-76q-30 2-30 20t30 22h76" fill="#e3ac48" />
        <path
          d="m84 226 10 10-10 10-10-10zm44 0 10 10-10 10-10-10zm44 0 10 10-10 10-10-10zm-44-38 10 10-10 10-10-10z"
          fill="#17606f"
          stroke-width="2"
        />
        <path d="M200 240q-30 10-70 10-60-12-118 6h188" fill="#f3dcae" />
        <path d="M200 16Q90 10 82 84q4 60 82 100h36" fill="#e3ac48" />
        <path d="M200 36Q108 30 102 86q4 44 66 80h32" fill="#17606f" />
        <path
          d="m112 64 44 12m-50 18h52m-40 26 44-10m-22 34 26-16"
          stroke={GOLD}
          stroke-width="7"
        />
        <path d="M200 110h-30q-8 60-12 96 18 14 42 14" fill="#f3dcae" />
        <path
          d="M166 160q16 8 34 8m-36 12q16 8 36 8m-38 10q18 8 38 8"
          fill="none"
          stroke="#c98d55"
        />
      </Mirrored>
      <Mirrored>
        <path d="M200 90h-40q2 50 40 60" fill={MOUTH} />
        <path d="M168 100q-2 22 10 34 0-18 6-30z" fill={IVORY} stroke-width="2" />
        <path d="M200 32q-46 0-52 40 2 28 52 38" fill="#f0c460" />
        <path d="m190 96 3 3" stroke-width="4" />
        <Eye x={174} y={70} glow="#ff5a24" />
      </Mirrored>
      <Limb d="M200 124v36l-9 14m9-14 9 14" colour="#ff5c7a" width={4} />
      <path d="m200 22-12 18 12 18 12-18z" fill="#2bb0a5" />
    </>
  );
}

function Lion(): JSX.Element {
  const rays = range(16).map((ray) => `rotate(${ray * 22.5} 200 116)`);
  return (
    <>
      <Mirrored>
        <path
          d="M140 170Q40 150 8 28q-8 56 10 82l-12 6q10 36 34 48l-12 10q24 28 56 26l-6 14q36 6 62-10z"
          fill="#3a2a78"
        />
        <path d="M26 108q30 58 90 74m-70-20q30 26 66 30" fill="none" stroke="#8a78e0" />
        <path d="M30 80h0m22 60h0m32 44h0" stroke={IVORY} stroke-width="5" />
      </Mirrored>
      {rays.map((transform, ray) => (
        <path
          key={transform}
          transform={transform}
          d="M178 38q20-12 20-36 22 20 24 36z"
          fill={ray % 2 ? "#ff7a2e" : GOLD}
        />
      ))}
      <circle cx="200" cy="116" r="88" fill="#ffe9a0" />
      <circle cx="200" cy="116" r="80" fill="#1d1238" />
      <Mirrored>
        <path d="M200 180h-50l-6 68h56" fill="#2c2058" />
        <path d="M136 186q-32 18-32 62h66q6-44-34-62z" fill="#4a3a90" />
        <path d="m104 254 10-24 12 24zm24 0 10-26 11 26zm23 0 10-24 10 24z" fill={GOLD} />
        <path d="M150 92q-20-34 4-44 22 2 26 22z" fill="#4a3a90" />
        <path d="m200 60-38 10-18 30-12 30 14 2-8 24 18-2 10 34 34 20" fill="#5a48a8" />
        <path d="M200 146h-32l8 34 24 12" fill="#ff5a24" />
        <path d="M200 162h-12l12 22" fill="#ffe14d" stroke="none" />
        <path d="m170 152 7 22 8-20zm11 30 5-12 6 17z" fill={IVORY} stroke-width="2" />
        <path d="M200 122q-32 4-38 24 16 18 38 2z" fill="#cfc4f5" />
        <path d="M200 120h-14l14 16" fill={INK} />
        <Eye x={172} y={106} glow={IVORY} />
      </Mirrored>
      <path d="M187 72q13 14 26 0 0 22-13 22t-13-22z" fill={GOLD} stroke-width="2" />
    </>
  );
}

export const DRAWINGS: Record<StageId, () => JSX.Element> = {
  gloopking: Slime,
  clatterclaw: Crab,
  thornjack: Cactus,
  undermole: Mole,
  frostusk: Mammoth,
  silkshade: Spider,
  dunecoil: Cobra,
  eclipsar: Lion,
};
