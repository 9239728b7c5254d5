import type { JSX } from "preact";
import type { Scene } from "#client/tabletop/game-client.ts";
import type { Sequel } from "#client/tabletop/series.ts";
import type { StageId } from "#shared/games/raid/campaign/stages.ts";
import { sequel, starsOf } from "#shared/games/raid/campaign/stars.ts";
import { ending } from "#shared/games/raid/damage.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { Prizes, Stars, Trick } from "./pieces.tsx";
import { noteStars } from "./progress.ts";
import { words } from "./words/campaign.ts";

/** Keeps a player's win, and gives what it has won. A loss is reminded of the trick. */
export function sequelOf(id: StageId, { view, you }: Scene<Raid>): Sequel {
  const stars = starsOf(view);
  if (you !== null && you < view.players) noteStars(id, stars);
  const options = sequel(view);
  const Note = (): JSX.Element => {
    const say = words.value;
    const unrewarded =
      ending(view) === "boss_defeated" ? <p>{say.uncounted}</p> : <Trick id={id} />;
    return (
      <div class="raid-spoils">
        {stars === 0 && unrewarded}
        {stars > 0 && (
          <>
            <Stars count={stars} />
            <p>{options ? say.joined : <b>{say.champion}</b>}</p>
            {options && <Prizes id={id} />}
          </>
        )}
      </div>
    );
  };
  return {
    Note,
    next: options && { label: words.of("next"), options },
    back: { label: words.of("back"), path: "/raid/campaign" },
  };
}
