import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import type { RoomTable } from "#shared/protocol/room.ts";
import { isPlaying } from "#shared/room/room.ts";
import robot from "~icons/game-icons/vintage-robot";
import { titleOf } from "../catalogue.ts";
import { roomWords } from "../words/room.ts";
import { MemberTag } from "./members.tsx";
import type { RoomProps } from "./room-model.ts";

const words = roomWords.of("seats");

/** The host's hand on a running table: give a seat away, or stop the game. */
export function SeatsButton({
  room,
  inside,
  table,
}: RoomProps & { table: RoomTable }): JSX.Element {
  const [open, setOpen] = useState<"seats" | "stop" | null>(null);
  const close = (): void => setOpen(null);
  const present = room.presence.value.members;
  const isSeated = (id: number): boolean => table.seats.some(({ member }) => member === id);
  const free = inside.members.filter(
    ({ id }) => present.includes(id) && !isPlaying(inside, id) && !isSeated(id),
  );
  const hand = (seat: number, to: number | null) => (): void => {
    room.send({ type: "handOver", table: table.id, seat, to });
  };
  const text = words.value;
  return (
    <>
      <Button onClick={() => setOpen("seats")}>{text.title}</Button>
      {open === "seats" && (
        <Dialog title={`${text.title} · ${titleOf(table.game)}`} onClose={close}>
          <ul class="room-rows">
            {table.seats.map(({ member, away }, seat) => {
              const holder = inside.members.find(({ id }) => id === member);
              if (!holder) return null;
              const state = away ? text.botPlays : !present.includes(holder.id) && text.away;
              return (
                <li key={seat}>
                  <MemberTag member={holder} note={state} />
                  <span class="actions">
                    {!away && (
                      <Button icon={robot} onClick={hand(seat, null)}>
                        {text.toBot}
                      </Button>
                    )}
                    {free.map(({ id, name }) => (
                      <Button key={id} onClick={hand(seat, id)}>
                        {text.to(name)}
                      </Button>
                    ))}
                  </span>
                </li>
              );
            })}
          </ul>
          <Button onClick={() => setOpen("stop")}>{text.stop}</Button>
        </Dialog>
      )}
      {open === "stop" && (
        <Dialog title={text.stop} onClose={close}>
          <p>{text.stopText}</p>
          <Button kind="primary" onClick={() => room.send({ type: "close", table: table.id })}>
            {text.stop}
          </Button>
        </Dialog>
      )}
    </>
  );
}
