import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { readStored, storedChanges } from "#client/net/storage.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { daysInWords } from "#client/ui/duration.ts";
import { QrCode, ShareLink } from "#client/ui/share.tsx";
import { toast } from "#client/ui/toast.tsx";
import { PLAYER_LIMITS } from "#shared/protocol/limits.ts";
import rings from "~icons/game-icons/linked-rings";
import { playerWords } from "../words/player.ts";
import { inTurn, keepInStep, standing } from "./in-step.ts";
import { createLink, eraseCopy, linkUrl, sync, type Trouble, unlink } from "./link.ts";
import { PasteLink } from "./paste-link.tsx";
import { Sure } from "./sure.tsx";

const words = playerWords.of("devices");

function Standing(): JSX.Element {
  const now = standing.value;
  const text = words.value;
  if (now === "busy" || now === "inStep") {
    return (
      <p class="player-standing" role="status">
        {text[now]}
      </p>
    );
  }
  return (
    <p class="player-trouble" role="status">
      {playerWords.value.trouble[now]} <Button onClick={() => inTurn(sync)}>{text.retry}</Button>
    </p>
  );
}

async function leave(): Promise<Trouble | null> {
  // What has not gone yet goes now, if it can.
  await inTurn(sync);
  unlink();
  return null;
}

export function DevicesSheet(): JSX.Element {
  storedChanges.value;
  const sheet = useRef<HTMLElement>(null);
  const [shown, show] = useState<"busy" | "code" | "paste" | "unlink" | "eraseCopy" | null>(null);
  const url = linkUrl();
  useEffect(() => {
    if (location.hash === "#devices") sheet.current?.scrollIntoView();
  }, []);
  useEffect(() => {
    if (!url) return;
    keepInStep();
    inTurn(sync);
  }, [url]);
  const link = async (): Promise<void> => {
    show("busy");
    const trouble = url ? null : await inTurn(createLink);
    if (trouble) toast(playerWords.value.trouble[trouble]);
    show(trouble ? null : "code");
  };
  const close = (): void => show(null);
  const text = words.value;
  const days = daysInWords(PLAYER_LIMITS.keptDays);
  return (
    <section ref={sheet} class="sheet" aria-labelledby="devices">
      <h2 id="devices">{text.title}</h2>
      {url ? (
        <Standing />
      ) : (
        readStored("link.lapsed") === true && <p class="player-trouble">{text.lapsed}</p>
      )}
      <p>{text.pitch}</p>
      <div class="actions">
        <Button kind="primary" icon={rings} whyNot={shown === "busy" && text.busy} onClick={link}>
          {text.link}
        </Button>
        {!url && <Button onClick={() => show("paste")}>{playerWords.value.paste.title}</Button>}
        {url && <Button onClick={() => show("unlink")}>{text.unlink}</Button>}
        {url && <Button onClick={() => show("eraseCopy")}>{text.eraseCopy}</Button>}
      </div>
      <p class="hint">{url ? text.kept(days) : text.consent(days)}</p>
      {url && shown === "code" && (
        <Dialog title={text.link} onClose={close}>
          <p>{text.scan}</p>
          <QrCode text={url} />
          <ShareLink label={text.address} url={url} />
          <p class="hint">{text.save}</p>
        </Dialog>
      )}
      {shown === "paste" && <PasteLink onClose={close} />}
      {shown === "unlink" && (
        <Sure title={text.unlink} accept={text.unlink} act={leave} onClose={close}>
          <p>{text.sureUnlink}</p>
        </Sure>
      )}
      {shown === "eraseCopy" && (
        <Sure
          title={text.eraseCopy}
          accept={text.eraseCopy}
          act={() => inTurn(eraseCopy)}
          onClose={close}
        >
          <p>{text.sureEraseCopy}</p>
        </Sure>
      )}
    </section>
  );
}
