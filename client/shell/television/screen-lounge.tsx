import type { JSX } from "preact";
import { Button } from "#client/ui/button.tsx";
import { QrCode } from "#client/ui/share.tsx";
import { audible } from "#client/ui/sound.ts";
import { freeIn, GameLid, useSuggestions } from "../room/games.tsx";
import { Code } from "../room/invite.tsx";
import { Scoreboard } from "../room/members.tsx";
import { type RoomProps, roomUrl } from "../room/room-model.ts";
import { roomWords } from "../words/room.ts";

const GAMES_SHOWN = 3;

const words = roomWords.of("television");

interface ScreenLoungeProps extends RoomProps {
  code: string | null;
  /** Null on a screen that did not make the room. */
  onNewRoom: (() => void) | null;
}

/** Between games: how to get in, the score, and the games that are wanted or that suit. */
export function ScreenLounge({ code, onNewRoom, ...props }: ScreenLoungeProps): JSX.Element {
  const { inside } = props;
  const { members, locked, results } = inside;
  const people = Math.max(1, freeIn(props).length);
  const votes = (game: string): number => members.filter(({ vote }) => vote === game).length;
  const games = useSuggestions(people).sort((a, b) => votes(b.id) - votes(a.id));
  const text = words.value;
  return (
    <div class="tv-lounge">
      <section class="tv-door">
        {locked ? (
          <p>{text.locked}</p>
        ) : (
          <>
            <QrCode text={roomUrl(inside)} />
            <p>
              {text.orCode} <b>{location.host}/join</b>
            </p>
            {code && <Code code={code} />}
          </>
        )}
      </section>
      <section class="tv-party">
        <h1>{members.length === 0 ? text.scan : results.length > 0 ? text.score : text.here}</h1>
        {members.length === 0 ? <p>{text.firstIsHost}</p> : <Scoreboard {...props} />}
        <div class="room-games">
          {games.slice(0, GAMES_SHOWN).map((listing) => (
            <div key={listing.id}>
              <GameLid listing={listing} members={members} people={people} />
            </div>
          ))}
        </div>
        <div class="tv-foot">
          <span>{audible.value ? members.length > 0 && text.choose : text.sound}</span>
          {members.length === 0 && (
            <a class="button" href="/tv/join">
              {text.otherRoom}
            </a>
          )}
          {onNewRoom && members.length > 0 && props.room.presence.value.members.length === 0 && (
            <Button onClick={onNewRoom}>{text.newRoom}</Button>
          )}
        </div>
      </section>
    </div>
  );
}
