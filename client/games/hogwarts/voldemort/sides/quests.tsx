import type { JSX } from "preact";
import { questOf } from "#shared/games/hogwarts/voldemort/needs.ts";
import { hasReturned, type Side } from "#shared/games/hogwarts/voldemort/pawns.ts";
import type { View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { Portrait } from "../../core/portrait.tsx";
import { ObjectToken } from "../../core/token.tsx";
import { SIDES, TASKS } from "../narration/position.ts";
import { boardWords } from "../words/board.ts";

const done = boardWords.of("quests");

interface QuestsProps {
  view: View;
  /** The side whose next squares are pointed out on the map. */
  shown: Side | null;
  onShow(side: Side | null): void;
}

/** What each side still needs. A tap shows where that lies. */
export function Quests({ view, shown, onShow }: QuestsProps): JSX.Element {
  const leaders = { dark: hasReturned(view) ? "voldemort" : "pettigrew", heroes: "harry" } as const;
  return (
    <div class="v-quests">
      {(["dark", "heroes"] as const).map((side) => {
        const { needs, task } = questOf(view, side);
        return (
          <button
            key={side}
            type="button"
            class={side}
            aria-pressed={side === shown}
            onClick={() => onShow(side === shown ? null : side)}
          >
            <Portrait sheet={leaders[side]} />
            <span class="visually-hidden">{SIDES.value[side]}</span>
            <strong>{TASKS.value[task]}</strong>
            <span class="v-needs">
              {needs.map(({ object, met }) => (
                <span key={object} class={met ? "met" : "lacking"} data-object={object}>
                  <ObjectToken object={object} />
                  {met && <span class="visually-hidden">{done.value}</span>}
                </span>
              ))}
            </span>
          </button>
        );
      })}
    </div>
  );
}
