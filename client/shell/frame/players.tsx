import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameClient, Scene } from "#client/tabletop/game-client.ts";
import { countdown } from "#client/ui/duration.ts";
import { Icon } from "#client/ui/icon.tsx";
import { SeatBadge } from "#client/ui/seat-badge.tsx";
import { at } from "#shared/engine/list.ts";
import type { Presence } from "#shared/protocol/messages.ts";
import type { Occupant } from "#shared/protocol/snapshot.ts";
import robot from "~icons/game-icons/vintage-robot";
import { frameWords } from "../words/frame.ts";
import "./players.css";

const NO_SIGNAL =
  "M40 370h90v100H40zm125-100h90v200h-90zm125 20h90v180h-90zM332 30l64 64 64-64 46 46-64 64 64 64-46 46-64-64-64 64-46-46 64-64-64-64z";

const words = frameWords.of("players");

function Countdown({ deadline, now }: { deadline: number; now(): number }): JSX.Element {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), 500);
    return () => clearInterval(timer);
  }, []);
  const left = deadline - now();
  return (
    <span role="timer" class={left < 10_000 ? "countdown urgent" : "countdown"}>
      {countdown(left)}
    </span>
  );
}

/** On a phone the list scrolls. Only it may move: an embedding page must stay put. */
function centre(list: HTMLElement, seat = -1): void {
  const player = list.querySelectorAll<HTMLElement>(".player")[seat];
  if (!player) return;
  const left = player.offsetLeft - (list.clientWidth - player.offsetWidth) / 2;
  const top = player.offsetTop - (list.clientHeight - player.offsetHeight) / 2;
  list.scrollTo({ left, top });
}

interface PlayersProps {
  client: GameClient;
  scene: Scene;
  seats: readonly (Pick<Occupant, "kind"> & Partial<Occupant>)[];
  presence?: Presence | null;
  now?(): number;
}

export function Players({
  client,
  scene,
  seats,
  presence,
  now = Date.now,
}: PlayersProps): JSX.Element {
  const text = words.value;
  const list = useRef<HTMLUListElement>(null);
  const foremost = scene.actors.find((seat) => seat === scene.you) ?? scene.actors[0];
  useEffect(() => {
    // An effect can run in the middle of the next redraw, and would have that laid out twice.
    const frame = requestAnimationFrame(() => list.current && centre(list.current, foremost));
    return () => cancelAnimationFrame(frame);
  }, [foremost]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <ul ref={list} class="players" aria-label={text.title} tabIndex={0}>
      {seats.map(({ kind, standIn, deadline, picture }, seat) => {
        const name = at(scene.names, seat);
        const acting = scene.actors.includes(seat);
        const away = kind === "human" && !standIn && presence?.seats.includes(seat) === false;
        return (
          <li key={seat} class={acting ? "player acting" : "player"}>
            <SeatBadge seat={seat} name={name} picture={picture} />
            <div class="player-text">
              <div class="player-name">
                <strong dir="auto" translate={false}>
                  {name}
                </strong>
                {seat === scene.you && <span class="player-you">{text.you}</span>}
                {(kind === "bot" || standIn) && (
                  <Icon shape={robot} label={standIn ? text.standIn : text.bot} />
                )}
                {away && <Icon shape={NO_SIGNAL} label={text.away} />}
                {acting && <span class="visually-hidden">{text.acting}</span>}
              </div>
              {client.Panel && (
                <div class="player-panel">
                  <client.Panel {...scene} seat={seat} />
                </div>
              )}
            </div>
            {deadline && <Countdown deadline={deadline} now={now} />}
          </li>
        );
      })}
      {presence && presence.spectators > 0 && (
        <li class="spectators">
          {text.watching} {presence.spectators}
        </li>
      )}
    </ul>
  );
}
