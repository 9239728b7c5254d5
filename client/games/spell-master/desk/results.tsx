import type { JSX } from "preact";
import { NEXT_STEP } from "#client/tabletop/gentle.ts";
import { useSpokenBox } from "#client/tabletop/spoken.ts";
import { Button } from "#client/ui/button.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import scroll from "~icons/game-icons/scroll-unfurled";
import { onward } from "../icons.ts";
import { deskWords } from "../words/desk.ts";
import { Desk, type Table } from "./desk.tsx";
import { Piste, type Stance } from "./piste.tsx";
import { ReportOf } from "./report.tsx";
import { markRead } from "./unread.ts";

const words = deskWords.of("results");

interface ResultsProps {
  table: Table;
  /** One candidate, or both duellists. */
  seats: Seat[];
  /** Whether it stays until the player has read it. */
  held: boolean;
}

export function Results({ table, seats, held }: ResultsProps): JSX.Element {
  const box = useSpokenBox("result");
  const sides = seats.toSorted((one, other) => one - other);
  const fighters = sides.map((seat) => {
    const { character, report } = at(table.view.wizards, seat);
    const stance: Stance = report?.grade === "won" ? "won" : "lost";
    return { seat, character, stance };
  });
  return (
    <Desk title={words.value.result} icon={scroll} wide={sides.length > 1}>
      {sides.length > 1 && <Piste fighters={fighters} />}
      <div ref={box} class="sm-pair">
        {sides.map((seat) => (
          <ReportOf key={seat} table={table} seat={seat} />
        ))}
      </div>
      {held && (
        <Button kind="primary" class="sm-onward" icon={onward} {...NEXT_STEP} onClick={markRead}>
          {words.value.onward}
        </Button>
      )}
    </Desk>
  );
}
