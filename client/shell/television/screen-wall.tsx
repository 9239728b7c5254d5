import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { usePagesInTurn } from "#client/tabletop/pages-in-turn.ts";
import { Television } from "#client/tabletop/television.ts";
import { Named } from "#client/ui/name.tsx";
import { QrCode } from "#client/ui/share.tsx";
import { hushed } from "#client/ui/sound.ts";
import type { RoomTable } from "#shared/protocol/room.ts";
import { listingOf, titleOf } from "../catalogue.ts";
import { headlineOf } from "../ending/ending.tsx";
import { Players } from "../frame/players.tsx";
import { Code } from "../room/invite.tsx";
import { type RoomProps, roomUrl } from "../room/room-model.ts";
import { roomWords } from "../words/room.ts";
import { useWatching } from "./watching.ts";
import "./screen-wall.css";

const words = roomWords.of("television");

interface ColumnProps {
  table: RoomTable;
  hidden: boolean;
  onDone(): void;
}

function Column({ table, hidden, onDone }: ColumnProps): JSX.Element {
  const { model, presence, now } = useWatching(table.id, onDone);
  const board = model?.board.value;
  const Cover = listingOf(table.game)?.Cover;
  const text = words.value;
  const status =
    model &&
    board &&
    (board.outcome ? headlineOf(model.client, board, board.outcome) : model.client.status(board));
  return (
    <section class="tv-column" hidden={hidden} data-over={Boolean(board?.outcome)}>
      <h2>{table.title ?? titleOf(table.game)}</h2>
      {model && board && (
        <div class="tv-glance" inert>
          {model.client.Glance ? (
            <model.client.Glance {...board} />
          ) : (
            <>
              <div class="cover">{Cover && <Cover />}</div>
              <Players
                client={model.client}
                scene={board}
                seats={model.snapshot.value.seats}
                presence={presence}
                now={now}
              />
            </>
          )}
        </div>
      )}
      <p>
        <Named text={status || text.setting} names={board?.names ?? []} />
      </p>
    </section>
  );
}

interface ScreenWallProps extends RoomProps {
  tables: RoomTable[];
  /** For a latecomer. */
  code: string | null;
  onDone(table: string): void;
}

/** A room's tables side by side. */
export function ScreenWall({ room, inside, tables, code, onDone }: ScreenWallProps): JSX.Element {
  const isShown = usePagesInTurn(tables.length);
  const isNoisy = inside.tables.length > 1;
  useEffect(() => {
    hushed.value = isNoisy;
    return () => {
      hushed.value = false;
    };
  }, [isNoisy]);
  const awaitsGuests = code !== null && Boolean(room.snapshot.value?.expected.length);
  return (
    <div class="tv-wall">
      <h1 class="visually-hidden">{words.value.title}</h1>
      <Television.Provider value={true}>
        {tables.map((table, index) => (
          <Column
            key={table.id}
            table={table}
            hidden={!isShown(index)}
            onDone={() => onDone(table.id)}
          />
        ))}
      </Television.Provider>
      {code && (
        <aside class="tv-latecomers" data-guests={awaitsGuests}>
          {awaitsGuests && (
            <>
              <QrCode text={roomUrl(inside)} />
              <b>{words.value.tapName}</b>
            </>
          )}
          <span>{location.host}/join</span> <Code code={code} />
        </aside>
      )}
    </div>
  );
}
