import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { RemoteConnection } from "#client/net/remote.ts";
import { SharedDevice } from "#client/net/shared-device.ts";
import { api } from "#client/net/site.ts";
import { rememberedChoice } from "#client/net/storage.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Choice } from "#client/ui/fields.tsx";
import { hushed } from "#client/ui/sound.ts";
import { toast } from "#client/ui/toast.tsx";
import { at } from "#shared/engine/list.ts";
import type { RoomTable } from "#shared/protocol/room.ts";
import { InRoom, type RoomFrame } from "../frame/in-room.ts";
import { useNudging } from "../table/nudging.ts";
import { TablePage } from "../table/table-page.tsx";
import { roomWords } from "../words/room.ts";
import { Knocks } from "./knocks.tsx";
import type { RoomProps } from "./room-model.ts";
import { SeatsButton } from "./seats.tsx";

const words = roomWords.of("atTable");

/** How this device stands to the room's television. Someone who plays from elsewhere does not see it. */
const beside = rememberedChoice("television", ["near", "hand", "far"]);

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

  const { screens, sound } = room.presence.value;
  const isRunning = inside.tables.some(({ id }) => id === table.id);
  const televised = screens > 0 && (inside.tables[0] ?? table).id === table.id;
  const quiet = televised && sound && beside.value !== "far";
  useEffect(() => {
    hushed.value = quiet;
    return () => {
      hushed.value = false;
    };
  }, [quiet]);

  const text = words.value;
  const again = async (model: TableModel): Promise<void> => {
    const { game, options, seats, clock } = model.snapshot.peek();
    const level = seats.find((seat) => seat.level)?.level ?? undefined;
    if (you !== inside.host) {
      if (await room.send({ type: "vote", game })) toast(text.voted);
      // The last vote starts the game, and the page has followed it.
      if (room.snapshot.peek()?.inside?.tables.length === inside.tables.length) show(null);
      return;
    }
    // With no bot the table takes whoever is here now, a latecomer too.
    const isGrowing = !level || room.presence.peek().members.length > seats.length;
    const size = isGrowing ? undefined : seats.length;
    await room.send({ type: "play", game, options, seats: size, clock, level });
  };
  const frame: RoomFrame = {
    back: () => show(null),
    again,
    handFirst: televised && isRunning && beside.value === "hand",
    banner: <Knocks {...props} />,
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
