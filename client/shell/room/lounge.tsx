import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { Named } from "#client/ui/name.tsx";
import { Page } from "#client/ui/page.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { ShareLink } from "#client/ui/share.tsx";
import { useWakeLock } from "#client/ui/wake-lock.ts";
import type { RoomTable } from "#shared/protocol/room.ts";
import { isPlaying } from "#shared/room/room.ts";
import cog from "~icons/game-icons/cog";
import envelope from "~icons/game-icons/envelope";
import people from "~icons/game-icons/three-friends";
import tv from "~icons/game-icons/tv";
import camera from "~icons/game-icons/video-camera";
import { NotifyMe } from "../calls/notify-me.tsx";
import { titleOf } from "../catalogue.ts";
import { useIsLively } from "../frame/awake.ts";
import { Composer } from "../frame/composer.tsx";
import { Log } from "../frame/log.tsx";
import { useCutOffText } from "../resting/use-resting.ts";
import { roomWords } from "../words/room.ts";
import { Guests } from "./doorstep.tsx";
import { Evenings } from "./evenings.tsx";
import { Games } from "./games.tsx";
import { HostSheet } from "./host-sheet.tsx";
import { Invite, ScreenCode } from "./invite.tsx";
import { Knocks } from "./knocks.tsx";
import { Scoreboard } from "./members.tsx";
import { type HouseholdProps, PeopleSheet } from "./people-sheet.tsx";
import { householdOf, type RoomProps, roomUrl } from "./room-model.ts";
import { SeatsButton } from "./seats.tsx";

const words = roomWords.of("lounge");

interface Showing {
  show(table: RoomTable): void;
}

function RunningTables({ show, ...props }: RoomProps & Showing): JSX.Element | null {
  const { inside, you } = props;
  const own = householdOf(inside, you);
  const text = words.value;
  if (inside.tables.length === 0) return null;
  return (
    <section class="sheet" aria-labelledby="room-tables">
      <h2 id="room-tables">{text.running}</h2>
      <ul class="room-rows">
        {inside.tables.map((table) => {
          const players = inside.members.filter(({ id }) =>
            table.seats.some(({ member }) => member === id),
          );
          const names = players.map(({ name }) => name);
          const isOwn = players.some((player) => own.includes(player));
          return (
            <li key={table.id}>
              <span class="room-tag">
                <span>
                  <strong>{table.title ?? titleOf(table.game)}</strong>
                  <span class="hint">
                    <Named text={listOf(names)} names={names} />
                  </span>
                </span>
              </span>
              {you === inside.host && <SeatsButton {...props} table={table} />}
              <Button kind={isOwn ? "primary" : "plain"} onClick={() => show(table)}>
                {isOwn ? text.resume : text.watch}
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function RoomChat({ room }: RoomProps): JSX.Element {
  const lines = room.chat.value.map(({ id, name, text }) => ({
    id,
    text,
    names: [],
    speaker: { seat: null, name },
  }));
  const text = words.value;
  return (
    <section class="sheet" aria-labelledby="room-chat">
      <h2 id="room-chat">{text.chat}</h2>
      <div class="chat-history" aria-live="polite">
        <Log lines={lines} />
      </div>
      <Composer to={room} label={text.message} />
      <p class="hint chat-readers">{text.readers}</p>
    </section>
  );
}

/** The room between games. */
export function Lounge({ show, brought, ...props }: HouseholdProps & Showing): JSX.Element {
  const { room, inside, you } = props;
  const [open, setOpen] = useState<"invite" | "people" | "screen" | "host" | null>(null);
  const close = (): void => setOpen(null);
  // A phone that sleeps is taken for absent, and would miss the next game.
  useWakeLock(useIsLively(room.snapshot.value?.seq ?? 0));
  const isUnplaced =
    you !== null && ![inside.host, inside.owner].includes(you) && !isPlaying(inside, you);
  const isAlone = inside.members.length < 2;
  const text = words.value;
  const cutOff = useCutOffText(room.link.value === "lost", text.reconnecting);
  return (
    <Page title={text.title} wide>
      <div class="room-banners">
        {cutOff && (
          <p class="banner" role="alert">
            {cutOff}
          </p>
        )}
        <Knocks {...props} />
      </div>
      <div class="room">
        <section class="sheet room-head">
          <h1>{text.title}</h1>
          {isUnplaced && <Guests room={room} />}
          <Scoreboard {...props} />
          {isAlone && <Invite {...props} />}
          <div class="room-tools">
            {!isAlone && (
              <Button icon={envelope} onClick={() => setOpen("invite")}>
                {text.invite}
              </Button>
            )}
            <Button icon={people} onClick={() => setOpen("people")}>
              {text.people}
            </Button>
            <Button icon={tv} onClick={() => setOpen("screen")}>
              {text.screen}
            </Button>
            {you === inside.host && (
              <Button icon={cog} onClick={() => setOpen("host")}>
                {text.host}
              </Button>
            )}
          </div>
          {inside.call && (
            <a class="button" href={inside.call} target="_blank" rel="noopener noreferrer">
              <Icon shape={camera} />
              {text.call(inside.call.toLowerCase().split(/[/:?#]+/)[1] ?? "")}
            </a>
          )}
        </section>
        <div class="room-main">
          <RunningTables {...props} show={show} />
          <Games {...props} />
        </div>
        <div class="room-rest">
          <RoomChat {...props} />
          <Evenings {...props} />
          <NotifyMe inRoom />
        </div>
      </div>
      {open === "invite" && (
        <Dialog title={text.invite} onClose={close}>
          <Knocks {...props} />
          <Invite {...props} />
        </Dialog>
      )}
      {open === "screen" && (
        <Dialog title={text.screen} onClose={close}>
          <Knocks {...props} />
          <p>{text.screenText(`${location.host}/tv/join`)}</p>
          <ScreenCode {...props} />
          <p>{text.screenHint}</p>
          <ShareLink label={text.screenLink} url={`${roomUrl(inside)}/screen`} />
        </Dialog>
      )}
      {open === "people" && <PeopleSheet {...props} brought={brought} onClose={close} />}
      {open === "host" && <HostSheet {...props} onClose={close} />}
    </Page>
  );
}
