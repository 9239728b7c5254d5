import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Named } from "#client/ui/name.tsx";
import { toast } from "#client/ui/toast.tsx";
import { playerWords } from "../words/player.ts";
import { inTurn, keepInStep } from "./in-step.ts";
import { type Copy, fetchCopy, joinLink, linkUrl, type Trouble } from "./link.ts";
import { secretIn } from "./sealing.ts";
import { Sure } from "./sure.tsx";

function handedSecret(): string | null {
  return secretIn(location.hash);
}

function Invitation({ secret, onClose }: { secret: string; onClose(): void }): JSX.Element {
  const [copy, setCopy] = useState<Copy | Trouble | null>(null);
  const [hadLink] = useState(linkUrl);
  const look = async (): Promise<Trouble | null> => {
    const found = await fetchCopy(secret);
    setCopy(found);
    return typeof found === "string" ? found : null;
  };
  useEffect(() => {
    look();
    addEventListener("online", look);
    return () => removeEventListener("online", look);
  }, []);
  const { arrival: text, devices, trouble } = playerWords.value;
  const join = async (): Promise<Trouble | null> => {
    const failed = await inTurn(() => joinLink(secret));
    keepInStep();
    if (!failed) toast(playerWords.value.arrival.done);
    return failed;
  };
  if (copy === null || typeof copy === "string") {
    return (
      <Sure title={text.title} act={look} onClose={onClose}>
        <p role="status">{copy ? trouble[copy] : devices.busy}</p>
      </Sure>
    );
  }
  const { name } = copy.contents.values;
  return (
    <Sure title={text.title} accept={text.accept} act={join} onClose={onClose}>
      <p>
        <strong>
          {typeof name === "string" && name ? (
            <Named text={text.whose(name)} names={[name]} />
          ) : (
            text.nameless
          )}
        </strong>{" "}
        {text.what} {hadLink && !hadLink.endsWith(secret) && text.leaving}
      </p>
      <p>{text.warning}</p>
    </Sure>
  );
}

/** Nothing is linked by opening an address: it may have come from a stranger. */
export function Arrival(): JSX.Element | null {
  const [secret, setSecret] = useState(handedSecret);
  useEffect(() => {
    const take = (): void => setSecret(handedSecret());
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
  const close = (): void => {
    if (handedSecret() !== null) history.replaceState(null, "", location.pathname);
    setSecret(null);
  };
  return secret === null ? null : <Invitation key={secret} secret={secret} onClose={close} />;
}
