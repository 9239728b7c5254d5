import type { ComponentChildren, JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { RulesButton } from "#client/tabletop/rules-button.tsx";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { readingAloud } from "#client/ui/preferences.ts";
import { useSpoken } from "#client/ui/speech.ts";
import type { Presence } from "#shared/protocol/messages.ts";
import { titleOf } from "../catalogue.ts";
import { headlineOf } from "../ending/ending.tsx";
import { GameBoard } from "./board.tsx";
import { isOverheard, isShared } from "./hand-over.tsx";
import { Layout } from "./layout.tsx";
import { Players } from "./players.tsx";
import { storyOf } from "./story.ts";

interface GameLayoutProps {
  model: TableModel;
  board: BoardProps;
  /** Said in place of the game's own status. */
  status?: string;
  tableId?: string;
  presence?: Presence | null;
  prompt?: ComponentChildren;
  banners?: ComponentChildren;
  /** Buttons before and after the one for the rules. */
  tools?: ComponentChildren;
  menu?: ComponentChildren;
  chat?: ComponentChildren;
  /** Shown again over the log, which hides the banners when it is open. */
  urgent?: ComponentChildren;
  reactions?: ComponentChildren;
}

/** The layout, filled from a table: live, taught or replayed. */
export function GameLayout({
  model,
  board,
  status,
  tableId,
  presence,
  tools,
  menu,
  ...slots
}: GameLayoutProps): JSX.Element {
  const { client, connection, playback } = model;
  const { game, seats } = model.snapshot.value;
  const { you, actors, outcome } = board;
  const reader = isShared(model) ? { ...board, you: null } : board;
  const overheard = isOverheard(model);
  const line = outcome ? headlineOf(client, reader, outcome) : (status ?? client.status(board));
  // A player's own status may speak of their hand, so in company they hear what a spectator reads.
  const spoken = (): string => (overheard ? client.status({ ...board, you: null }) : line);
  useSpoken("status", readingAloud.value && !outcome && !board.event ? spoken() : null);
  const skipAhead = ({ target }: Event): void => {
    const inDialog = target instanceof Element && target.closest("dialog");
    if (board.moves.length === 0 && !inDialog && !playback.held.peek()) playback.skip();
  };
  return (
    <Layout
      title={titleOf(game)}
      status={line}
      names={board.names}
      yourTurn={you !== null && actors.includes(you)}
      tools={
        <>
          {tools}
          <RulesButton client={client} view={board.view} />
          {menu}
        </>
      }
      players={
        <Players
          client={client}
          scene={board}
          seats={seats}
          presence={presence}
          now={() => connection.now()}
        />
      }
      lines={storyOf(model)}
      onTouch={skipAhead}
      {...slots}
    >
      <GameBoard model={model} board={board} tableId={tableId} />
    </Layout>
  );
}
