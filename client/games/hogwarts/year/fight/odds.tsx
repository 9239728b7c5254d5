import type { JSX } from "preact";
import type { Seat } from "#shared/engine/game.ts";
import { estimateOdds, type Prospect } from "#shared/games/hogwarts/year/odds.ts";
import type { View } from "#shared/games/hogwarts/year/shapes.ts";
import { OddsGauge } from "../../core/table.tsx";

export function Odds({
  view,
  seat,
  prospect,
}: {
  view: View;
  seat: Seat;
  prospect: Prospect;
}): JSX.Element {
  return (
    <OddsGauge
      estimate={() => estimateOdds(view, seat, prospect)}
      of={[view, seat, JSON.stringify(prospect)]}
    />
  );
}
