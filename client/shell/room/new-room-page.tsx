import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { rememberRoom } from "#client/net/my-rooms.ts";
import { randomToken } from "#client/net/random.ts";
import { api } from "#client/net/site.ts";
import { explain } from "#client/ui/errors.ts";
import { Loading, Notice, ReloadButton } from "#client/ui/notices.tsx";
import type { ProtocolError } from "#shared/protocol/errors.ts";
import { roomWords } from "../words/room.ts";

const unmade = roomWords.of("unmade");

/** Makes a room, and goes to its door. */
export function NewRoomPage(): JSX.Element {
  const { route } = useLocation();
  const [error, setError] = useState<ProtocolError | null>(null);
  useEffect(() => {
    const key = randomToken();
    api.createRoom(key).then((made) => {
      if ("error" in made) return setError(made.error);
      rememberRoom(made.id, key);
      route(`/r/${made.id}`, true);
    });
  }, []);
  if (!error) return <Loading />;
  return (
    <Notice title={unmade.value} text={explain(error)}>
      <ReloadButton />
    </Notice>
  );
}
