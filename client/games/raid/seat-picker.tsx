import type { JSX } from "preact";
import type { Joining } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { Name } from "#client/ui/name.tsx";
import { range } from "#shared/engine/list.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { bossName, terms } from "./narration/names.ts";
import { hasNames, namesAt, pairsOf } from "./seating.ts";
import "./seat-picker.css";

/** A seat that is taken keeps its place, so that no name moves under a child's finger. */
export function seatPicker({ options, free, seats, sit }: Joining<Raid>): JSX.Element | null {
  if (!hasNames(options)) return null;
  const say = terms.value;
  const offered = range(seats).flatMap((seat) => {
    const label = pairsOf(seat, seats, options) || (free.includes(seat) && bossName(options));
    return label ? { seat, label } : [];
  });
  return (
    <fieldset class="field raid-seat-picker">
      <legend>{say.tapYourName}</legend>
      {offered.map(({ seat, label }) => (
        <Button
          key={seat}
          kind="primary"
          whyNot={!free.includes(seat) && say.nameTaken}
          onClick={() => sit(seat, namesAt(seat, seats, options)[0])}
        >
          <Name>{label}</Name>
        </Button>
      ))}
    </fieldset>
  );
}
