// A raid at a table of the night's room, as the organiser sees it: its referee, and the stand-in for any missing phone.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { myRoom } from "#client/net/my-rooms.ts";
import { RemoteConnection } from "#client/net/remote.ts";
import { api } from "#client/net/site.ts";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { useNudging } from "#client/tabletop/nudging.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { type RoomModel, useRoom } from "#client/tabletop/use-room.ts";
import { useTable } from "#client/tabletop/use-table.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { Name } from "#client/ui/name.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { QrCode } from "#client/ui/share.tsx";
import type { Seat } from "#shared/engine/game.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import phone from "~icons/game-icons/smartphone";
import { FightScreen, type Leaving } from "../helper/fight-screen.tsx";
import { usePresent } from "../helper/phones.tsx";
import { useStandIn } from "../helper/stand-in.ts";
import { client } from "../index.ts";
import { Door } from "./room-sheet.tsx";
import { leagueWords } from "./words/league.ts";

const words = leagueWords.of("room");

interface RoomRaidProps extends Leaving {
  room: string;
  table: string;
  number: number;
}

interface SeatsProps {
  room: RoomModel;
  table: string;
  absent: Seat[];
  onClose(): void;
}

function Seats({ room, table, absent, onClose }: SeatsProps): JSX.Element {
  const { inside, expected = [] } = room.snapshot.value ?? {};
  const seats = inside?.tables.find(({ id }) => id === table)?.seats ?? [];
  const say = words.value;
  return (
    <Dialog title={say.phones} class="raid-invitation" onClose={onClose}>
      <ul class="league-seats">
        {seats.map(({ member }, seat) => {
          const name = inside?.members.find(({ id }) => id === member)?.name;
          if (!name) return null;
          const isFree = expected.includes(name);
          return (
            <li key={seat}>
              <span>
                <Name>{name}</Name>{" "}
                <span class="hint">
                  {isFree ? say.noPhone : absent.includes(seat) ? say.away : say.onPhone}
                </span>
              </span>
              {!isFree && (
                <Button
                  label={say.freeFor(name)}
                  onClick={() => room.send({ type: "expect", names: [name] })}
                >
                  {say.free}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      <p class="hint">{say.phonesHint}</p>
      {inside && <QrCode text={`${api.origin}/r/${inside.id}`} />}
    </Dialog>
  );
}

interface RefereeingProps extends Omit<RoomRaidProps, "room"> {
  room: RoomModel;
  model: TableModel<Raid>;
  board: BoardProps<Raid>;
  present: Seat[] | null;
}

function Refereeing({ room, table, number, present, ...props }: RefereeingProps): JSX.Element {
  const { seats } = props.model.snapshot.value;
  const absent = seats.flatMap(({ standIn }, seat) =>
    present?.includes(seat) === false && !standIn ? seat : [],
  );
  const board = useStandIn(props.model, props.board, absent);
  const [open, setOpen] = useState(false);
  const say = words.value;
  const notice = absent.length > 0 && !board.outcome && (
    <p class="banner" role="status">
      {say.playingFor(listOf(absent.map((seat) => board.names[seat] ?? "")))}
    </p>
  );
  return (
    <>
      <FightScreen
        {...props}
        board={board}
        title={leagueWords.value.deal.raid(number)}
        notice={notice}
      >
        {!board.outcome && (
          <Button icon={phone} onClick={() => setOpen(true)}>
            {say.phones}
          </Button>
        )}
      </FightScreen>
      {open && <Seats room={room} table={table} absent={absent} onClose={() => setOpen(false)} />}
    </>
  );
}

export function RoomRaid(props: RoomRaidProps): JSX.Element {
  const [key] = useState(() => myRoom(props.room)?.key ?? "");
  const room = useRoom(props.room, key);
  const connection = useMemo(
    () => new RemoteConnection({ origin: api.origin, table: props.table, key }),
    [],
  );
  useNudging(connection);
  const table = useTable<Raid>(connection, () => client);
  const [model, link] = [table.model.value, table.link.value];
  const board = model?.board.value;
  const present = usePresent(connection, table.presence.value, !board?.outcome);
  const say = words.value;
  return (
    <div class="raid-helper" data-screen="fight">
      <h1 class="visually-hidden">{leagueWords.value.deal.raid(props.number)}</h1>
      {link !== "open" && (
        <p class="banner" role="status">
          {link === "connecting" || link === "lost" ? say.connecting : say.gone}
          {!board && <Button onClick={props.onLeave}>{props.leaveLabel}</Button>}
        </p>
      )}
      <Door room={room} />
      {model && board && (
        <Refereeing {...props} room={room} model={model} board={board} present={present} />
      )}
    </div>
  );
}
