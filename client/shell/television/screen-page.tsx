import type { ComponentChildren, JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { derivedKey } from "#client/net/join.ts";
import { useRoom } from "#client/tabletop/use-room.ts";
import { useTitle } from "#client/ui/page.tsx";
import { audible, wake } from "#client/ui/sound.ts";
import { useWakeLock } from "#client/ui/wake-lock.ts";
import { readRoomId } from "#shared/protocol/links.ts";
import { useCutOffText } from "../resting/use-resting.ts";
import { isShut, Knocking, Shut } from "../room/doorstep.tsx";
import { useCode } from "../room/invite.tsx";
import { Knocks } from "../room/knocks.tsx";
import type { RoomProps } from "../room/room-model.ts";
import { roomWords } from "../words/room.ts";
import { ownRoom } from "./own-room.ts";
import { useProgramme } from "./programme.ts";
import { ScreenLounge } from "./screen-lounge.tsx";
import { ScreenTable } from "./screen-table.tsx";
import { ScreenWall } from "./screen-wall.tsx";
import "../frame/layout.css";
import "../room/room.css";
import "./television.css";

/** Everything is laid out on a screen about this small, then enlarged, so that it can be read from a sofa. */
const [WIDTH, HEIGHT] = [832, 468];
const RELOAD_MS = 10_000;

const words = roomWords.of("television");

/** The window, less the safe-area insets that pad the body. */
function measure(): number[] {
  const style = getComputedStyle(document.body);
  const both = (one: string, other: string): number =>
    Number.parseFloat(one) + Number.parseFloat(other);
  return [
    innerWidth - both(style.paddingLeft, style.paddingRight),
    innerHeight - both(style.paddingTop, style.paddingBottom),
  ];
}

function Enlarged({ children }: { children: ComponentChildren }): JSX.Element {
  const [[width = WIDTH, height = HEIGHT], setSize] = useState(measure);
  useEffect(() => {
    const resize = (): void => setSize(measure());
    addEventListener("resize", resize);
    return () => removeEventListener("resize", resize);
  }, []);
  const scale = Math.min(width / WIDTH, height / HEIGHT);
  return (
    <main
      class="tv"
      style={{ width: `${width / scale}px`, height: `${height / scale}px`, scale: String(scale) }}
    >
      {children}
    </main>
  );
}

function Screen({
  onNewRoom,
  ...props
}: RoomProps & { onNewRoom: (() => void) | null }): JSX.Element {
  const { room, inside } = props;
  const { tables, dismiss } = useProgramme(inside);
  const [table] = tables;
  const code = useCode(props);
  useEffect(() => {
    if (code === null && !inside.locked) room.connection.send({ type: "renewCode" });
  }, [code, inside.locked]);
  const text = words.value;
  const cutOff = useCutOffText(room.link.value === "lost", text.reconnecting);
  return (
    <Enlarged>
      {cutOff && <p class="banner">{cutOff}</p>}
      <Knocks {...props} />
      {tables.length > 1 ? (
        <ScreenWall
          {...props}
          tables={tables}
          code={inside.locked ? null : code}
          onDone={dismiss}
        />
      ) : table ? (
        <ScreenTable
          key={table.id}
          {...props}
          table={table.id}
          code={inside.locked ? null : code}
          onDone={() => dismiss(table.id)}
        />
      ) : (
        <ScreenLounge {...props} code={code} onNewRoom={onNewRoom} />
      )}
    </Enlarged>
  );
}

/** A room's television. Nobody is there to press a button, so it mends itself. */
export function ScreenPage(): JSX.Element | null {
  const { route } = useLocation();
  const id = useRoute().params.id ?? "";
  const { door } = readRoomId(id);
  const [made] = useState(() => (ownRoom.peek()?.id.startsWith(door) ? ownRoom.peek() : null));
  const room = useRoom(id, made?.key ?? derivedKey(`${door} screen`));
  const [snapshot, link, sound] = [room.snapshot.value, room.link.value, audible.value];
  const [error] = useErrorBoundary((caught) => {
    console.error(caught);
    setTimeout(() => location.reload(), RELOAD_MS);
  });
  const startAfresh = (): void => {
    ownRoom.value = null;
    route("/tv", true);
  };
  useTitle(words.value.title);
  useWakeLock(true);
  useEffect(wake, []);
  useEffect(() => {
    if (link === "open") room.connection.send({ type: "screen", sound });
    else if (made && isShut(link)) startAfresh();
  }, [link, sound, snapshot?.standing]);
  if (error) return null;
  if (snapshot?.alias && !isShut(link)) return <Knocking alias={snapshot.alias} />;
  if (isShut(link) || !snapshot?.inside) return <Shut link={link} />;
  return <Screen room={room} inside={snapshot.inside} you={null} onNewRoom={made && startAfresh} />;
}
