import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { forgetRoom } from "#client/net/my-rooms.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { daysInWords } from "#client/ui/duration.ts";
import { explain } from "#client/ui/errors.ts";
import { TextField, Toggle } from "#client/ui/fields.tsx";
import { toast } from "#client/ui/toast.tsx";
import { ROOM_LIMITS } from "#shared/protocol/limits.ts";
import { useKeptDays } from "../offer.ts";
import { roomWords } from "../words/room.ts";
import type { RoomProps } from "./room-model.ts";

const words = roomWords.of("hostSheet");

/** What only the host can do to the room. */
export function HostSheet({
  room,
  inside,
  you,
  onClose,
}: RoomProps & { onClose(): void }): JSX.Element {
  const [call, setCall] = useState(inside.call ?? "");
  const [erasing, setErasing] = useState(false);
  const { route } = useLocation();
  const days = useKeptDays()?.room;
  const text = words.value;
  const pin = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await room.send({ type: "pin", url: call.trim() || null })) onClose();
  };
  const relink = async (): Promise<void> => {
    if (await room.send({ type: "relink" })) toast(text.relinked);
  };
  const erase = async (): Promise<void> => {
    const answer = await room.connection.send({ type: "erase" });
    // The room closes its sockets as it goes, which may come before its answer.
    if ("error" in answer && answer.error.code !== "no_room") return toast(explain(answer.error));
    forgetRoom(inside.id);
    toast(text.erased);
    route("/", true);
  };
  if (erasing) {
    return (
      <Dialog key="erase" title={text.erase} onClose={() => setErasing(false)}>
        <p>{text.eraseText}</p>
        <Button kind="primary" onClick={erase}>
          {text.erase}
        </Button>
      </Dialog>
    );
  }
  return (
    <Dialog title={text.title} onClose={onClose}>
      <div class="menu-items">
        <Toggle
          label={text.lock}
          hint={text.lockText}
          value={inside.locked}
          onChange={(locked) => room.send({ type: "lock", locked })}
        />
        <Button onClick={relink}>{text.relink}</Button>
        <p class="hint">{text.relinkText}</p>
        <form class="menu-items" onSubmit={pin}>
          <TextField
            label={text.call}
            value={call}
            maxLength={ROOM_LIMITS.linkLength}
            onChange={setCall}
          />
          <Button submit>{inside.call && !call.trim() ? text.unpin : text.pin}</Button>
        </form>
        {days !== undefined && <p class="hint">{text.kept(daysInWords(days))}</p>}
        {you === inside.owner && <Button onClick={() => setErasing(true)}>{text.erase}</Button>}
      </div>
    </Dialog>
  );
}
