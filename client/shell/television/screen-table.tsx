import type { JSX } from "preact";
import type { Scene } from "#client/tabletop/game-client.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Television } from "#client/tabletop/television.ts";
import { Named } from "#client/ui/name.tsx";
import type { Outcome } from "#shared/engine/game.ts";
import { listingOf, titleOf } from "../catalogue.ts";
import { useFinale } from "../ending/ending.tsx";
import { GameBoard } from "../frame/board.tsx";
import { Players } from "../frame/players.tsx";
import { Bubbles } from "../frame/reactions.tsx";
import { storyOf } from "../frame/story.ts";
import { Code } from "../room/invite.tsx";
import type { RoomProps } from "../room/room-model.ts";
import { roomWords } from "../words/room.ts";
import { useWatching } from "./watching.ts";

const words = roomWords.of("television");

interface FinaleProps {
  model: TableModel;
  scene: Scene;
  outcome: Outcome;
}

function Finale({ model, scene, outcome }: FinaleProps): JSX.Element {
  const { headline, why, podium } = useFinale(model, scene, outcome);
  return (
    <div class="tv-finale">
      <h2>
        <Named text={headline} names={scene.names} />
      </h2>
      <p>
        <Named text={why} names={scene.names} />
      </p>
      {podium}
    </div>
  );
}

interface ScreenTableProps extends RoomProps {
  table: string;
  /** For a latecomer. */
  code: string | null;
  onDone(): void;
}

/** A table as a spectator sees it, with nothing to press. */
export function ScreenTable({ table, code, onDone }: ScreenTableProps): JSX.Element {
  const { model, presence, now } = useWatching(table, onDone);
  const board = model?.board.value;
  if (!model || !board) return <h1 class="tv-status">{words.value.setting}</h1>;

  const { client } = model;
  const { game, seats } = model.snapshot.value;
  const Cover = listingOf(game)?.Cover;
  const { names, outcome } = board;
  // What is typed at a table is for its players.
  const lines = storyOf(model).filter(({ speaker, phrase }) => !speaker || phrase);
  const last = lines.findLast(({ speaker }) => !speaker);
  return (
    <div class="tv-table">
      <h1 class="tv-status status-line">
        <Named text={outcome ? titleOf(game) : client.status(board)} names={names} />
      </h1>
      {code && (
        <p class="tv-code">
          {location.host}/join <Code code={code} />
        </p>
      )}
      <div class="cover" aria-hidden="true">
        {Cover && <Cover />}
      </div>
      <section class="board" inert>
        <Television.Provider value={true}>
          <GameBoard model={model} board={board} />
        </Television.Provider>
        <Bubbles lines={lines} />
      </section>
      <aside class="tv-side" inert>
        <Players client={client} scene={board} seats={seats} presence={presence} now={now} />
        <p>{last && <Named text={last.text} names={names} />}</p>
      </aside>
      {outcome && <Finale model={model} scene={board} outcome={outcome} />}
    </div>
  );
}
