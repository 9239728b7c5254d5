import type { JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { at } from "#shared/engine/list.ts";
import { HERO_IDS } from "#shared/games/aelwyn/content/heroes.ts";
import { findHero } from "#shared/games/aelwyn/party.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { labels } from "../narration/labels.ts";
import { HeroCard } from "./hero-card.tsx";

/** The six sheets, laid out for the seats to choose from. */
export function Muster({ view, moves, names, play }: BoardProps<Aelwyn>): JSX.Element {
  return (
    <div class="ael-muster">
      {HERO_IDS.map((hero) => {
        const owner = findHero(view, hero)?.seat;
        const move = moves.find((each) => each.type === "choose" && each.hero === hero);
        return (
          <button
            key={hero}
            type="button"
            class={move ? "lit" : ""}
            data-hero={hero}
            aria-disabled={!move || undefined}
            onClick={() => move && play(move)}
          >
            <HeroCard
              hero={hero}
              note={owner !== undefined && labels.value.playedBy(at(names, owner))}
            />
          </button>
        );
      })}
    </div>
  );
}
