import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isCalled, obstacle, stopAllCalls } from "#client/net/push.ts";
import { remembered } from "#client/net/storage.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { toast } from "#client/ui/toast.tsx";
import bell from "~icons/game-icons/ringing-bell";
import { callsWords } from "../words/calls.ts";
import { turnCallsOn } from "./turn-on.ts";
import "./notify-me.css";

const declined = remembered("push.declined", (stored) => stored === true);

interface Asking {
  ask(): void;
  busy: boolean;
  /** Why it cannot work, and what to do. */
  trouble: string | null;
}

function useAsking(): Asking {
  const [stage, setStage] = useState<"idle" | "busy" | "failed" | "refused">("idle");
  const ask = async (): Promise<void> => {
    setStage("busy");
    const failure = await turnCallsOn();
    setStage(failure ? (failure.error.code === "invalid" ? "refused" : "failed") : "idle");
    if (isCalled()) toast(callsWords.value.on);
  };
  const why = obstacle() ?? (stage === "failed" || stage === "refused" ? stage : null);
  return { ask, busy: stage === "busy", trouble: why && callsWords.value.troubles[why] };
}

/** Turns this device's notifications on or off. Where they cannot work, it says why. */
export function NotifyMe({ inRoom = false }: { inRoom?: boolean }): JSX.Element {
  const { ask, busy, trouble } = useAsking();
  const text = callsWords.value;
  const note = isCalled() ? text.on : trouble;
  return (
    <div class="notify-me">
      {isCalled() ? (
        <Button onClick={() => stopAllCalls().catch(() => undefined)}>{text.stop}</Button>
      ) : (
        !obstacle() && (
          <Button icon={bell} whyNot={busy && text.busy} onClick={ask}>
            {inRoom ? text.notifyRoom : text.notify}
          </Button>
        )
      )}
      {note && (
        <p class="hint">
          <Icon shape={bell} /> {note}
        </p>
      )}
    </div>
  );
}

/** Offered at a slow table once the player's turn is over, until they have said yes or no. */
export function NotifyOffer(): JSX.Element | null {
  const { ask, busy, trouble } = useAsking();
  const [tried, setTried] = useState(false);
  const text = callsWords.value;
  if (isCalled() || declined.value) return null;
  const accept = (): void => {
    setTried(true);
    if (!obstacle()) ask();
  };
  const decline = (): void => {
    declined.value = true;
  };
  return (
    <div class="banner notify-offer">
      <Button icon={bell} whyNot={busy && text.busy} onClick={accept}>
        {text.notify}
      </Button>
      <Button kind="quiet" onClick={decline}>
        {text.decline}
      </Button>
      {tried && trouble && (
        <Dialog title={text.title} onClose={() => setTried(false)}>
          <p>{trouble}</p>
        </Dialog>
      )}
    </div>
  );
}
