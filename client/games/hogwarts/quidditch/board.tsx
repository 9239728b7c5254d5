import type { JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Icon } from "#client/ui/icon.tsx";
import { at } from "#shared/engine/list.ts";
import { HOUSES } from "#shared/games/hogwarts/quidditch/content/houses.ts";
import type { Quidditch } from "#shared/games/hogwarts/quidditch/shapes.ts";
import { HOUSE_NAMES, houseStyle } from "../core/houses.ts";
import { spoken } from "../core/words/content.ts";
import { EMBLEMS } from "./icons.ts";
import type { SideNames } from "./narration/names.ts";
import { Pitch } from "./pitch/index.tsx";
import { isMatchEvent } from "./staging.ts";

export const sideNames = (names: readonly string[]): SideNames => [at(names, 0), at(names, 1)];

function Banners({ view, names, moves, play }: BoardProps<Quidditch>): JSX.Element {
  return (
    <div class="q-houses">
      {HOUSES.map((house) => {
        const move = moves.find((each) => each.type === "house" && each.house === house);
        return (
          <button
            key={house}
            type="button"
            class="q-banner"
            data-id={house}
            style={houseStyle(house)}
            disabled={!move}
            onClick={() => move && play(move)}
          >
            <Icon shape={EMBLEMS[house]} />
            {spoken(HOUSE_NAMES[house])}
            <small>{names[view.houses.indexOf(house)]}</small>
          </button>
        );
      })}
    </div>
  );
}

export function Board(props: BoardProps<Quidditch>): JSX.Element {
  const { view, you, names, moves, play, pending, event, beat, decision } = props;
  if (!view.match) return <Banners {...props} />;
  return (
    <Pitch
      match={view.match}
      home={you === 1 ? 1 : 0}
      names={sideNames(names)}
      hand={view.hand}
      moves={moves.filter((move) => move.type !== "house")}
      play={play}
      rolling={pending !== null}
      event={event && isMatchEvent(event) ? event : null}
      beat={beat}
      decision={decision}
    />
  );
}
