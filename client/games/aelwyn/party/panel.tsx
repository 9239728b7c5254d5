import type { JSX } from "preact";
import type { Scene } from "#client/tabletop/game-client.ts";
import { Icon } from "#client/ui/icon.tsx";
import type { Seat } from "#shared/engine/game.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { HERO_ART } from "../art.ts";
import { names } from "../narration/names.ts";

/** A seat's heroes. Their figures are on their sheets. */
export function Panel({ view, seat }: Scene<Aelwyn> & { seat: Seat }): JSX.Element {
  return (
    <span>
      {view.heroes.map(
        ({ id, seat: owner }) =>
          owner === seat && (
            <Icon key={id} shape={HERO_ART[id].icon} label={names.value.hero[id]} />
          ),
      )}
    </span>
  );
}
