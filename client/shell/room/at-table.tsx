import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { RemoteConnection } from "#client/net/remote.ts";
import { SharedDevice } from "#client/net/shared-device.ts";
import { api } from "#client/net/site.ts";
import { rememberedChoice } from "#client/net/storage.ts";
import { useNudging } from "#client/tabletop/nudging.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import { Choice } from "#client/ui/fields.tsx";
import { hushed } from "#client/ui/sound.ts";
import { toast } from "#client/ui/toast.tsx";
import { at } from "#shared/engine/list.ts";
import type { RoomTable } from "#shared/protocol/room.ts";
import { useLooking } from "../calls/looking.ts";
import { useCalls } from "../calls/use-calls.ts";
import { InRoom, type RoomFrame } from "../frame/in-room.ts";
import { TablePage } from "../table/table-page.tsx";
import { roomWords } from "../words/room.ts";
import { freeIn } from "./games.tsx";
import { Knocks } from "./knocks.tsx";
import type { RoomProps } from "./room-model.ts";
import { SeatsButton } from "./seats.tsx";

const words = roomWords.of("atTable");

/** How this device stands to the room's television. Someone who plays from elsewhere does not see it. */
const beside = rememberedChoice("television", ["near", "hand", "far"]);

const PATIENCE_MS = 20_000;

/** Whether something has been so for longer than a reload takes. */
function useLasting(holds: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = holds ? setTimeout(() => setLasted(true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && lasted;
}

interface AtTableProps extends RoomProps {
  table: RoomTable;
  /** Those of this device's that have a seat there. */
  keys: string[];
  show(table: null): void;
}

export function AtTable({ table, keys, show, ...props }: AtTableProps): JSX.Element {
  const { room, inside, you } = props;
  const connection = useMemo(() => {
    const all = keys.map(
      (key) => new RemoteConnection({ origin: api.origin, table: table.id, key }),
    );
    return all.length > 1 ? new SharedDevice(all) : at(all, 0);
  }, []);
  useNudging(connection);
  useLooking(connection);
  // The table's page sees to the first.
  useCalls(keys.slice(1).map((key) => ({ kind: "table", id: table.id, key })));

  const { screens, sound } = room.presence.value;
  const isRunning = inside.tables.some(({ id }) => id === table.id);
  // Side by side, tables show no board and make no sound.
  const televised = screens > 0 && inside.tables.every(({ id }) => id === table.id);
  const quiet = televised && sound && beside.value !== "far";
  useEffect(() => {
    hushed.value = quiet;
    return () => {
      hushed.value = false;
    };
  }, [quiet]);

  const text = words.value;
  const again = async (model: TableModel, options: unknown): Promise<void> => {
    const { game, seats, clock } = model.snapshot.peek();
    const level = seats.find((seat) => seat.level)?.level ?? undefined;
    if (you !== inside.host) {
      if (await room.send({ type: "vote", game })) toast(text.voted);
      // The last vote starts the game, and the page has followed it.
      if (room.snapshot.peek()?.inside?.tables.length === inside.tables.length) show(null);
      return;
    }
    // Those who played keep their seats, and whoever has come since takes any that is left.
    const free = freeIn(props).map(({ id }) => id);
    const played = inside.results.find((result) => result.table === table.id)?.players ?? [];
    const first = free.filter((id) => played.some(({ member }) => member === id));
    const { max } = model.client.game.seats(options as object);
    const players = [...new Set([...first, ...free])].slice(0, max);
    const size = Math.max(seats.length, players.length);
    await room.send({ type: "play", game, options, seats: size, clock, level, players });
  };
  const eager = inside.members.filter(({ id, vote }) => vote === table.game && id !== you);
  const holdsUp = table.seats.some(({ member, away }) => member === inside.host && !away);
  const { members: present } = room.presence.value;
  const isHostGone = useLasting(isRunning && holdsUp && !present.includes(inside.host ?? -1));
  const frame: RoomFrame = {
    wishes: eager.length > 0 ? text.eager(eager.map(({ name }) => name)) : null,
    back: () => show(null),
    again,
    handFirst: televised && isRunning && beside.value === "hand",
    banner: (
      <>
        <Knocks {...props} />
        {isHostGone && you !== null && (
          <p class="banner">
            {text.hostGone}
            <Button
              onClick={() =>
                room
                  .send({ type: "makeHost", member: you })
                  .then((done) => done && toast(text.nowHost))
              }
            >
              {text.takeOver}
            </Button>
          </p>
        )}
      </>
    ),
    menu: (
      <div class="menu-items">
        {you === inside.host && isRunning && <SeatsButton {...props} table={table} />}
        {televised && (
          <Choice
            label={text.television}
            value={beside.value}
            choices={(["near", "hand", "far"] as const).map((value) => ({ value, ...text[value] }))}
            onChange={(value) => {
              beside.value = value;
            }}
          />
        )}
      </div>
    ),
  };
  return (
    <InRoom.Provider value={frame}>
      <TablePage place={{ id: table.id, key: at(keys, 0) }} connection={connection} />
    </InRoom.Provider>
  );
}
