import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { randomToken } from "#client/net/random.ts";
import { api } from "#client/net/site.ts";
import { explain } from "#client/ui/errors.ts";
import { Loading, Notice } from "#client/ui/notices.tsx";
import type { ProtocolError } from "#shared/protocol/errors.ts";
import { roomWords } from "../words/room.ts";
import { ownRoom } from "./own-room.ts";

const RETRY_MS = 5000;

const words = roomWords.of("television");

/** Makes a room and shows its screen. A television that has made one goes back to it. */
export function TvPage(): JSX.Element {
  const { route } = useLocation();
  const [error, setError] = useState<ProtocolError | null>(null);
  useEffect(() => {
    const key = randomToken();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const make = async (): Promise<void> => {
      const made = ownRoom.peek() ?? (await api.createRoom(key, { nonce: "tv" }));
      if ("error" in made) {
        setError(made.error);
        timer = setTimeout(make, RETRY_MS);
        return;
      }
      ownRoom.value ??= { id: made.id, key };
      route(`/r/${made.id}/screen`, true);
    };
    make();
    return () => clearTimeout(timer);
  }, []);
  return error ? <Notice title={words.value.trying} text={explain(error)} /> : <Loading />;
}
