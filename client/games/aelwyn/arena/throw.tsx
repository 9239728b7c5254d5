import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useFlight } from "#client/tabletop/flight.ts";
import { at } from "#shared/engine/list.ts";
import { DIE_FACES } from "#shared/games/aelwyn/content/heroes.ts";
import { isCorner, type Pillar } from "#shared/games/aelwyn/content/tower.ts";
import type { Event, Strike } from "#shared/games/aelwyn/events.ts";
import type { Black, White } from "#shared/games/aelwyn/shapes.ts";
import { HeroDie, OnFloor, translate } from "../pieces.tsx";

/** A struck pillar's status before the blow and after it. */
function statuses({ pillar, effect }: Strike): [White | Black, White | Black] {
  if (effect === "toppled") return ["standing", "fallen"];
  if (effect === "woke") return ["open", "open"];
  if (isCorner(pillar)) return ["guarded", effect === "held" ? "guarded" : "standing"];
  return ["sealed", effect === "held" ? "sealed" : "stirring"];
}

/** The struck pillars as they are once the die has dealt its first `dealt` blows. */
export function pillarsAfter(
  strikes: Strike[],
  dealt: number,
): Partial<Record<Pillar, White | Black>> {
  return Object.fromEntries(
    strikes.map((strike, index) => [strike.pillar, statuses(strike)[index < dealt ? 1 : 0]]),
  );
}

interface ThrowProps {
  event: Extract<Event, { type: "thrown" }>;
  pace: number;
  /** Told how many blows the die has dealt so far. */
  onStrike?(dealt: number): void;
}

/** A die on its path. */
export function Throw({ event, pace, onStrike }: ThrowProps): JSX.Element {
  const { trail, done } = useFlight(event.path, pace);
  const dealt = event.strikes.filter(({ point }) => point < trail.length - 1);
  useEffect(() => onStrike?.(dealt.length), [dealt.length]);
  const tumbling = ((Math.floor(done * 14) * 5) % DIE_FACES) + 1;
  const height = trail.length === 2 ? 1 - done : Math.abs(Math.sin(done * 16)) * (1 - done) * 0.6;
  const falling = event.face === null ? Math.min(1, (1 - done) * 25) : 1;
  const pose = `rotate(${(done - 1) * 900}) scale(${(1 + height * 0.6) * falling})`;
  return (
    <g class="ael-throw">
      <polyline points={trail.join(" ")} />
      {dealt.map(({ pillar, point }) => (
        <g key={pillar} transform={translate(at(event.path, point))}>
          <circle class="ael-burst" r="14" />
        </g>
      ))}
      <g transform={`${translate(at(trail, trail.length - 1))} ${pose}`}>
        <OnFloor size={17}>
          <HeroDie hero={event.hero} face={done > 0.98 ? (event.face ?? tumbling) : tumbling} />
        </OnFloor>
      </g>
    </g>
  );
}
