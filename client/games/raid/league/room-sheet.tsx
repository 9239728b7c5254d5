import type { JSX } from "preact";
import { api } from "#client/net/site.ts";
import { nameOf } from "#client/tabletop/names.ts";
import { type RoomModel, useRoom } from "#client/tabletop/use-room.ts";
import { Button } from "#client/ui/button.tsx";
import { Named } from "#client/ui/name.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { QrCode, ShareLink } from "#client/ui/share.tsx";
import type { Hosted } from "./rooms.ts";
import { leagueWords } from "./words/league.ts";

const words = leagueWords.of("room");

/** Whoever has come by the code that a television shows, and waits at the door. */
export function Door({ room }: { room: RoomModel }): JSX.Element | null {
  const knocks = room.snapshot.value?.inside?.knocks ?? [];
  const first = knocks.find(({ id }) => room.presence.value.members.includes(id));
  if (!first) return null;
  const answer = (accept: boolean) => () => room.send({ type: "admit", knock: first.id, accept });
  const say = words.value;
  return (
    <p class="banner" role="alert">
      {(first.screen ? say.screenKnocks : say.knocks)(
        nameOf({ alias: first.alias, name: null }) ?? "?",
      )}
      <Button onClick={answer(true)}>{say.admit}</Button>
      <Button onClick={answer(false)}>{say.refuse}</Button>
    </p>
  );
}

/** How phones and a television get into the night's room, and who has yet to. */
export function RoomSheet({ room: { id, key } }: { room: Hosted }): JSX.Element {
  const room = useRoom(id, key);
  const [snapshot, link] = [room.snapshot.value, room.link.value];
  const say = words.value;
  if (!snapshot?.inside || link !== "open") {
    return (
      <p class="banner" role="status">
        {link === "connecting" || link === "lost" ? say.connecting : say.gone}
      </p>
    );
  }
  const { inside, expected } = snapshot;
  const url = `${api.origin}/r/${inside.id}`;
  return (
    <>
      <Door room={room} />
      <section class="sheet league-room" aria-labelledby="league-room">
        <QrCode text={url} />
        <div>
          <h2 id="league-room">{say.scan}</h2>
          <p role="status">
            <Named
              text={expected.length > 0 ? say.expected(listOf(expected)) : say.allIn}
              names={expected}
            />
          </p>
          <ShareLink label={say.link} url={url} />
          <div class="actions">
            <a class="button" href={`${url}/screen`} target="_blank" rel="noopener">
              {say.television}
            </a>
            <a class="button" href={url} target="_blank" rel="noopener">
              {say.open}
            </a>
          </div>
        </div>
      </section>
    </>
  );
}
