import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { tableUrl } from "#client/net/site.ts";
import { namesOf } from "#client/tabletop/names.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { ReadAloud } from "#client/ui/read-aloud.tsx";
import { Settings } from "#client/ui/settings.tsx";
import { QrCode, ShareLink } from "#client/ui/share.tsx";
import { SiteLinks } from "#client/ui/site-links.tsx";
import bars from "~icons/game-icons/hamburger-menu";
import { NotifyMe } from "../calls/controls.ts";
import { MakeRoom } from "../table/make-room.tsx";
import type { TableProps } from "../table/table-props.ts";
import { frameWords } from "../words/frame.ts";
import { isShared } from "./hand-over.tsx";
import { InRoom } from "./in-room.ts";
import { Safety } from "./safety.tsx";
import "./menu.css";

const words = frameWords.of("menu");

type Props = Pick<TableProps, "place" | "model">;

function OnlineItems({ place, model }: Props): JSX.Element {
  const { you } = model.snapshot.value;
  const text = words.value;
  return (
    <>
      {you !== null && <NotifyMe />}
      <div class="field">
        <span class="field-label">{text.watch}</span>
        <ShareLink label={text.watch} url={tableUrl(place.id)} />
        <p class="hint">{text.expiry}</p>
      </div>
    </>
  );
}

export function Menu({ place, model }: Props): JSX.Element {
  const [open, setOpen] = useState<"menu" | "resign" | "move" | null>(null);
  const { you, status, seats } = model.snapshot.value;
  const inGame = you !== null && status === "playing" && seats[you]?.standIn !== "resigned";
  const room = useContext(InRoom);
  const online = place.key !== null;
  const seatUrl = `${tableUrl(place.id)}#key=${place.key}`;
  const close = (): void => setOpen(null);
  const send = (type: "leave" | "resign") => (): void => {
    close();
    model.send({ type });
  };
  const text = words.value;
  const holder = isShared(model) && you !== null ? namesOf(seats)[you] : undefined;
  return (
    <>
      <Button kind="quiet" icon={bars} label={text.menu} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title={text.menu} onClose={close}>
          {room?.menu}
          {online && <Safety model={model} />}
          <div class="menu-items">
            <ReadAloud />
          </div>
          <Settings />
          <div class="menu-items">
            <MakeRoom place={place} model={model} />
            {online && <OnlineItems place={place} model={model} />}
            {online && inGame && <Button onClick={() => setOpen("move")}>{text.move}</Button>}
            {online && inGame && <Button onClick={send("leave")}>{text.leave}</Button>}
            {inGame && <Button onClick={() => setOpen("resign")}>{text.resign}</Button>}
          </div>
          <SiteLinks apart />
        </Dialog>
      )}
      {open === "move" && (
        <Dialog title={text.move} onClose={close}>
          <p>{text.moveText}</p>
          <ShareLink label={text.seatLink} url={seatUrl} />
          <QrCode text={seatUrl} />
        </Dialog>
      )}
      {open === "resign" && (
        <Dialog title={text.resign} onClose={close}>
          <p>{holder ? text.resignsText(holder) : text.resignText}</p>
          <Button kind="primary" onClick={send("resign")}>
            {holder ? text.resigns(holder) : text.resign}
          </Button>
        </Dialog>
      )}
    </>
  );
}
