import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Sequel } from "#client/tabletop/series.ts";
import { Button } from "#client/ui/button.tsx";
import { download } from "#client/ui/download.ts";
import { explain } from "#client/ui/errors.ts";
import { Icon } from "#client/ui/icon.tsx";
import { toast } from "#client/ui/toast.tsx";
import again from "~icons/game-icons/cycle";
import dice from "~icons/game-icons/rolling-dices";
import sofa from "~icons/game-icons/sofa";
import { InRoom } from "../frame/in-room.ts";
import { Expiry } from "../table/expiry.tsx";
import { MakeRoom } from "../table/make-room.tsx";
import type { TableProps } from "../table/table-props.ts";
import { frameWords } from "../words/frame.ts";
import { rematch } from "./rematch.ts";

const words = frameWords.of("afterwards");

type Props = Pick<TableProps, "place" | "model">;

type OnwardProps = Props & { sequel?: Sequel | null };

function RematchButton({ place, model, sequel }: OnwardProps): JSX.Element | null {
  const { route } = useLocation();
  const room = useContext(InRoom);
  const [busy, setBusy] = useState(false);
  const { you, options: same, rematch: named } = model.snapshot.value;
  const options = sequel?.next?.options ?? same;
  const playAgain = async (): Promise<void> => {
    setBusy(true);
    const next = await (room ? room.again(model, options) : rematch({ place, model }, options));
    setBusy(false);
    if (next && "error" in next) toast(explain(next.error));
    else if (next) route(next.path);
  };
  const text = words.value;
  if (you === null && !room) return null;
  return (
    <Button kind="primary" icon={again} whyNot={busy && text.busy} onClick={playAgain}>
      {named && !busy ? text.join : (sequel?.next?.label.value ?? text.rematch)}
    </Button>
  );
}

/** Reaches someone who has closed the result. */
export function RematchOffer(props: Props): JSX.Element {
  return (
    <p class="banner" role="alert">
      {words.value.offered}
      <RematchButton {...props} />
    </p>
  );
}

/** Where to go once a game is over. */
export function Onwards({ place, model, sequel }: OnwardProps): JSX.Element {
  const room = useContext(InRoom);
  const text = words.value;
  return (
    <>
      {room?.wishes && <p role="status">{room.wishes}</p>}
      <RematchButton place={place} model={model} sequel={sequel} />
      {room ? (
        <Button icon={sofa} onClick={room.back}>
          {text.room}
        </Button>
      ) : (
        <a class="button" href={sequel?.back.path ?? "/"}>
          <Icon shape={dice} />
          {sequel?.back.label.value ?? text.home}
        </a>
      )}
    </>
  );
}

/** What can be kept of a game that is over. */
export function Keepsakes({ place, model }: Props): JSX.Element {
  const { you, game, room } = model.snapshot.value;
  const save = async (): Promise<void> => {
    const record = await model.connection.record();
    if ("error" in record) toast(explain(record.error));
    else download(`${game}-${place.id.slice(0, 8)}.json`, JSON.stringify(record));
  };
  const text = words.value;
  return (
    <div class="actions">
      <a class="button" href={`/replay/${place.id}${you === null ? "" : `?seat=${you}`}`}>
        {text.replay}
      </a>
      <Button onClick={save}>{text.record}</Button>
      <MakeRoom place={place} model={model} />
      {place.key !== null && !room && <Expiry of="idle" />}
    </div>
  );
}
