import type { ComponentChildren, JSX } from "preact";
import type { BoardProps, Scene } from "#client/tabletop/game-client.ts";
import { Tabletop } from "#client/tabletop/tabletop.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import type { Seat } from "#shared/engine/game.ts";
import { range } from "#shared/engine/list.ts";
import { PAIRS } from "#shared/games/raid/content/decks.ts";
import { ownerOf } from "#shared/games/raid/pairs.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { RefereeTools } from "./forms/corrections.tsx";
import { Controls } from "./hand/controls.tsx";
import { bossName, pairName } from "./narration/names.ts";
import { Arena } from "./pieces/arena.tsx";
import { Mats } from "./pieces/mats.tsx";
import "./board.css";
import "./short-screens.css";

/** `children` are more tools, for the row that holds the host's. */
export function Board(props: BoardProps<Raid> & { children?: ComponentChildren }): JSX.Element {
  const { children, ...board } = props;
  const actions = (
    <>
      <Controls {...board} />
      {(board.referee || children) && (
        <div class="raid-tools">
          <RefereeTools {...board} />
          {children}
        </div>
      )}
    </>
  );
  return (
    <Tabletop
      class="raid-board"
      stacked
      board={<Arena view={board.view} event={board.event} beat={board.beat} />}
      hand={<Mats {...board} />}
      actions={actions}
    />
  );
}

export function Panel({ view, seat }: Scene<Raid> & { seat: Seat }): string {
  const pairs = range(PAIRS).filter((pair) => ownerOf(view, pair) === seat);
  return pairs.length > 0
    ? listOf(pairs.map((pair) => pairName(pair, view.options)))
    : bossName(view.options);
}
