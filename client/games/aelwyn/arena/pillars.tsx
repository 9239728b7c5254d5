import type { JSX } from "preact";
import { pressable } from "#client/tabletop/targets.ts";
import { toast } from "#client/ui/toast.tsx";
import {
  CORNERS,
  isCorner,
  PILLARS,
  type Pillar,
  SPELLS,
} from "#shared/games/aelwyn/content/tower.ts";
import { boardOf, cracksPerPillar } from "#shared/games/aelwyn/level.ts";
import type { Black, PublicState, White } from "#shared/games/aelwyn/shapes.ts";
import { weakestPillar } from "#shared/games/aelwyn/siege.ts";
import type { Action } from "../controls/controls.ts";
import { labels } from "../narration/labels.ts";
import { capitalised, effectOf, names } from "../narration/names.ts";
import { Gem, Likeness, translate } from "../pieces.tsx";
import { Cracks } from "./cracks.tsx";

const RUBBLE = "M-6-3l3-3 3 2-2 4zM2-6l4 1 1 4-4-1zM-5 3l4-1 1 4-3 1zM2 1l5 1-2 4-3-1z";

interface ColumnProps {
  pillar: Pillar;
  status: White | Black;
  radius: number;
}

/** How far above its foot a pillar's top is drawn. */
const HEIGHT = 9;

/** One pillar, drawn about its foot. */
function Column({ pillar, status, radius }: ColumnProps): JSX.Element {
  const side = 2 * radius + 3;
  const shaft = (west: number, east: number): string => {
    const foot = (x: number): string => `${x * radius} ${Math.sqrt(1 - x * x) * radius}`;
    return `M${foot(west)}A${radius} ${radius} 0 0 0 ${foot(east)}V${-HEIGHT}H${west * radius}z`;
  };
  return (
    <g class={`ael-column ${isCorner(pillar) ? "white" : "black"} ${status}`}>
      <rect class="plinth" x={-side / 2} y={-side / 2} width={side} height={side} rx="2" />
      {status === "fallen" ? (
        <path class="rubble" d={RUBBLE} />
      ) : (
        <>
          <ellipse class="shadow" cx="3" cy="2" rx={radius + 1} ry={radius} />
          <path class="shaft" d={shaft(-1, 1)} />
          <path class="flutes" d={[-0.8, -0.35, 0.15].map((x) => shaft(x, x + 0.14)).join("")} />
          <path class="flutes" d={shaft(0.58, 1)} />
          <g transform={`translate(0 ${-HEIGHT}) scale(${radius / 8})`}>
            <ellipse class="top" rx="8.8" ry="7.6" />
            {isCorner(pillar) ? (
              <ellipse class="top" rx="5.6" ry="4.7" />
            ) : (
              <Likeness of={pillar} size={status === "open" ? 20 : 14} />
            )}
            {(status === "sealed" || status === "guarded") && (
              <g class="ael-set">
                <Gem rock={status === "sealed" ? "red" : "yellow"} />
              </g>
            )}
          </g>
        </>
      )}
    </g>
  );
}

interface PillarsProps {
  tower: PublicState;
  /** What to show in place of the tower's own status, while a throw is in the air. */
  shown?: Partial<Record<Pillar, White | Black>>;
  onPillar?(pillar: Pillar): Action | null;
}

export function Pillars({ tower, shown, onPillar }: PillarsProps): JSX.Element {
  const { whiteRadius, blackRadius } = boardOf(tower);
  const sturdiness = cracksPerPillar(tower);
  const draw = (pillar: Pillar): JSX.Element => {
    const status =
      shown?.[pillar] ?? (isCorner(pillar) ? tower.white[pillar] : tower.black[pillar]);
    const radius = isCorner(pillar) ? whiteRadius : blackRadius;
    const action = onPillar?.(pillar);
    const state = `${capitalised(names.value.pillar[pillar])}, ${names.value.status[status]}.`;
    const cracking = pillar === weakestPillar(tower) && sturdiness;
    const wear = cracking ? ` ${labels.value.cracks(tower.cracks, cracking)}` : "";
    const about = isCorner(pillar) ? state + wear : `${state} ${effectOf(pillar, tower)}`;
    const role = action
      ? pressable(action.label, action.press)
      : ({ role: "img", "aria-label": about, onClick: () => toast(about) } as const);
    return (
      <g
        key={pillar}
        class={`ael-pillar ${action ? "lit" : ""}`}
        transform={translate(PILLARS[pillar])}
        data-pillar={pillar}
        {...role}
      >
        <title>{about}</title>
        <Column pillar={pillar} status={status} radius={radius} />
        <rect class="ael-ring" x="-15" y="-20" width="30" height="34" rx="8" />
        {cracking && <Cracks cracks={tower.cracks} most={cracking} />}
      </g>
    );
  };
  return <g>{[...SPELLS, ...CORNERS].map(draw)}</g>;
}
