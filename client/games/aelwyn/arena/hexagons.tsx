import type { JSX } from "preact";
import { DrawnPips } from "#client/tabletop/figures.tsx";
import { useGentle } from "#client/tabletop/gentle.ts";
import { pressable, target } from "#client/tabletop/targets.ts";
import type { Hexagon } from "#shared/games/aelwyn/content/board.ts";
import { pointsOf, score } from "#shared/games/aelwyn/dice.ts";
import { boardOf } from "#shared/games/aelwyn/level.ts";
import type { View } from "#shared/games/aelwyn/shapes.ts";
import { TOTALS } from "../art.ts";
import type { Controls, Prospect } from "../controls/controls.ts";
import { describeHexagon } from "../narration/hexagons.ts";
import { labels } from "../narration/labels.ts";
import { names } from "../narration/names.ts";
import { translate } from "../pieces.tsx";
import { OUTLINE, Slab } from "./slab.tsx";

/** What the die would add there. */
interface Gain {
  points: number;
  /** A few characters for the slab. */
  short: string;
  full: string;
}

function gainOf({ after, hero }: Prospect, hexagon: Hexagon): Gain {
  if (!hero.die) return { points: 0, short: labels.value.out, full: labels.value.putsOut };
  const points = pointsOf(after, hero);
  const gains = TOTALS.filter((total) => points[total] > 0).map(
    (total) => `${names.value.total[total]} +${points[total]}`,
  );
  const keeps = hexagon.discipline === "teleport";
  if (keeps) gains.push(labels.value.keeps(hero.die.face));
  const worth = score(after, hero);
  return { points: worth, short: `${keeps ? "=" : "+"}${worth}`, full: gains.join(", ") };
}

interface HexagonsProps {
  view: View;
  controls: Controls;
  point: ((hex: number) => void) | null;
  /** Told which hexagon the mouse or the focus is on. */
  onConsider(hex: number | null): void;
}

export function Hexagons({ view, controls, point, onConsider }: HexagonsProps): JSX.Element {
  const gentle = useGentle();
  const pointing = controls.gesture?.type === "pointing";
  const draw = (hexagon: Hexagon): JSX.Element => {
    const { id } = hexagon;
    const prospect = controls.prospects.get(id);
    const gain = prospect && gainOf(prospect, hexagon);
    const label = [describeHexagon(hexagon), gain?.full].filter(Boolean).join(", ");
    const show = (): void => {
      point?.(id);
      if (pointing) controls.begin(null);
    };
    // A tap on any hexagon that cannot be played points at it. The keyboard goes by the Point button.
    const role = prospect?.press
      ? { ...pressable(label, prospect.press), ...(prospect.hero.die && target()) }
      : point
        ? { ...pressable(labels.value.pointAt(label), show), tabindex: pointing ? 0 : -1 }
        : ({ role: "img", "aria-label": label } as const);
    const lit = pointing || (prospect?.press && prospect.hero.die);
    const considers = {
      onPointerEnter: () => onConsider(id),
      onPointerLeave: () => onConsider(null),
      onFocus: () => onConsider(id),
      onBlur: () => onConsider(null),
    };
    return (
      <g
        key={id}
        class={`ael-hexagon ${lit ? "lit" : ""} ${prospect && !prospect.hero.die ? "unknown" : ""}`}
        transform={translate(hexagon.centre)}
        data-hex={id}
        data-first={pointing || undefined}
        {...role}
        {...considers}
      >
        <title>{label}</title>
        <Slab
          hexagon={hexagon}
          covered={Boolean(gain) || view.heroes.some(({ die }) => die?.at === id)}
        />
        <path class="ael-ring" d={OUTLINE} transform="scale(0.96)" />
        {gain && (
          <text class="ael-gain" y={gentle && gain.points > 0 ? 1.8 : 5.5}>
            {gain.short}
          </text>
        )}
        {gain && <DrawnPips value={gain.points} y={4.2} step={2.35} perRow={10} />}
        {gain?.points === 0 && <path class="ael-barred" d="M-4.5-13l9 9m0-9-9 9" />}
      </g>
    );
  };
  return <g>{boardOf(view).hexagons.map(draw)}</g>;
}
