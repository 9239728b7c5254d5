import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { QrCode, ShareLink } from "#client/ui/share.tsx";
import { roomWords } from "../words/room.ts";
import { type RoomProps, roomUrl } from "./room-model.ts";

const words = roomWords.of("invite");

/** The room's code, or null once it has lapsed. */
export function useCode({ room, inside: { code } }: RoomProps): string | null {
  const [, wake] = useState(0);
  const left = code.until - room.connection.now();
  useEffect(() => {
    const timer = setTimeout(() => wake(code.until), Math.max(0, left) + 50);
    return () => clearTimeout(timer);
  }, [code.until]);
  return left > 0 ? code.text : null;
}

export function Code({ code }: { code: string }): JSX.Element {
  return (
    <strong class="room-code" translate={false}>
      {code.slice(0, 3)} {code.slice(3)}
    </strong>
  );
}

export function Invite(props: RoomProps): JSX.Element {
  const { room, inside } = props;
  const code = useCode(props);
  const url = roomUrl(inside);
  const text = words.value;
  if (inside.locked) return <p>{text.locked}</p>;
  return (
    <>
      <div class="room-invite">
        <QrCode text={url} />
        <div>
          <p>{code ? text.byCode(`${location.host}/join`) : text.lapsed}</p>
          {code && <Code code={code} />}
          <Button kind={code ? "quiet" : "plain"} onClick={() => room.send({ type: "renewCode" })}>
            {text.renew}
          </Button>
        </div>
      </div>
      <ShareLink label={text.link} url={url} />
    </>
  );
}

/** The code alone, renewed if it has lapsed. */
export function ScreenCode(props: RoomProps): JSX.Element | null {
  const { room, inside } = props;
  const code = useCode(props);
  useEffect(() => {
    if (code === null && !inside.locked) room.send({ type: "renewCode" });
  }, [code]);
  if (inside.locked) return <p>{words.value.locked}</p>;
  return code ? <Code code={code} /> : null;
}
