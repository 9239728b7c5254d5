import type { JSX } from "preact";
import type { Scene } from "#client/tabletop/game-client.ts";
import type { Seat } from "#shared/engine/game.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { names } from "../narration/names.ts";
import { Portrait } from "../pieces.tsx";

/** A seat's heroes. Their figures are on their sheets. */
export function Panel({ view, seat }: Scene<Aelwyn> & { seat: Seat }): JSX.Element {
  return (
    <span class="ael-panel">
      {view.heroes.map(
        ({ id, seat: owner }) =>
          owner === seat && (
            <span key={id} role="img" aria-label={names.value.hero[id]}>
              <Portrait hero={id} />
            </span>
          ),
      )}
    </span>
  );
}
