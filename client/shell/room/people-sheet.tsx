import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ownPicture } from "#client/net/sit.ts";
import { ownName } from "#client/tabletop/names.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { TextField } from "#client/ui/fields.tsx";
import type { Picture } from "#shared/protocol/aliases.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import exit from "~icons/game-icons/exit-door";
import { NameField, PictureChoice } from "../table/name-field.tsx";
import { roomWords } from "../words/room.ts";
import { spareKeys } from "./household.ts";
import { MemberTag } from "./members.tsx";
import type { RoomProps } from "./room-model.ts";

const words = roomWords.of("people");

export interface HouseholdProps extends RoomProps {
  /** The keys of those on this device, by member. */
  brought: Map<number, string> | null;
}

function BringForm({
  room,
  spare,
  onClose,
}: RoomProps & { spare: string; onClose(): void }): JSX.Element {
  const [name, setName] = useState("");
  const [picture, setPicture] = useState<Picture>();
  const text = words.value;
  const bring = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await room.send({ type: "bring", key: spare, name, picture })) onClose();
  };
  return (
    <Dialog title={text.bring} onClose={onClose}>
      <form class="room-form" onSubmit={bring}>
        <p>{text.bringText}</p>
        <TextField
          label={text.theirName}
          value={name}
          maxLength={LIMITS.nameLength}
          required
          onChange={setName}
        />
        <PictureChoice label={text.theirPicture} value={picture} onChange={setPicture} />
        <Button submit kind="primary">
          {text.add}
        </Button>
      </form>
    </Dialog>
  );
}

/** Who is in the room, and what this member may do about each. */
export function PeopleSheet({
  brought,
  onClose,
  ...props
}: HouseholdProps & { onClose(): void }): JSX.Element {
  const { room, inside, you } = props;
  const [open, setOpen] = useState<"bring" | "rename" | number | null>(null);
  const { members, host, owner } = inside;
  const spare = brought && spareKeys(room.key).find((key) => ![...brought.values()].includes(key));
  const mayTakeOver =
    you !== host && (you === owner || !room.presence.value.members.includes(host ?? -1));
  const leaving = members.find(({ id }) => id === open);
  const text = words.value;
  const back = (): void => setOpen(null);
  const rename = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await room.send({ type: "join", name: ownName(), picture: ownPicture() })) back();
  };
  if (open === "bring" && spare) return <BringForm {...props} spare={spare} onClose={onClose} />;
  if (open === "rename") {
    return (
      <Dialog key="rename" title={text.rename} onClose={back}>
        <form class="room-form" onSubmit={rename}>
          <NameField />
          <Button submit kind="primary">
            {text.save}
          </Button>
        </form>
      </Dialog>
    );
  }
  if (leaving) {
    const title = leaving.id === you ? text.leave : text.remove(leaving.name);
    const isOwn = leaving.id === you || leaving.guardian === you;
    return (
      <Dialog key="remove" title={title} onClose={back}>
        <p>{isOwn ? text.leaveText : text.removeText}</p>
        <Button
          kind="primary"
          onClick={() => room.send({ type: "remove", member: leaving.id }).then(back)}
        >
          {title}
        </Button>
      </Dialog>
    );
  }
  return (
    <Dialog title={text.title} onClose={onClose}>
      <ul class="room-rows">
        {members.map((member) => {
          const { id, name, guardian } = member;
          const mayRemove = id === you || guardian === you || (you === host && id !== owner);
          const mayHost = id === you ? mayTakeOver : you === host && guardian === null;
          const shares = members.find((other) => other.id === guardian);
          return (
            <li key={id}>
              <MemberTag
                member={member}
                note={shares ? text.shares(shares.name) : id === host && text.host}
              />
              {mayHost && (
                <Button onClick={() => room.send({ type: "makeHost", member: id })}>
                  {text.makeHost}
                </Button>
              )}
              {mayRemove && (
                <Button
                  kind="quiet"
                  icon={exit}
                  label={id === you ? text.leave : text.remove(name)}
                  onClick={() => setOpen(id)}
                />
              )}
            </li>
          );
        })}
      </ul>
      <div class="menu-items">
        {spare && <Button onClick={() => setOpen("bring")}>{text.bring}</Button>}
        <Button onClick={() => setOpen("rename")}>{text.rename}</Button>
      </div>
    </Dialog>
  );
}
